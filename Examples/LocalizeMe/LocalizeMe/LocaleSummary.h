#import <Foundation/Foundation.h>

@interface LocaleSummary : NSObject
+ (nonnull NSString *)text;
@end
