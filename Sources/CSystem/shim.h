// What Swift's Glibc module leaves out: mallopt, and the calls for extended attributes.
#ifdef __linux__
#include <malloc.h>
#include <sys/xattr.h>
#endif
