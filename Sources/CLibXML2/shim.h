// libxml2's headers pull in the system's ICU, whose declarations clash with those of Foundation's own copy. They
// need it only for the fields of an encoding handler, which nothing here reads.
#include <libxml/xmlversion.h>
#undef LIBXML_ICU_ENABLED

#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <libxml/xmlerror.h>
