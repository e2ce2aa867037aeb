#import "LocaleSummary.h"

@implementation LocaleSummary

+ (NSString *)text {
  NSLocale *locale = NSLocale.currentLocale;
  NSString *name = [locale localizedStringForLocaleIdentifier:locale.localeIdentifier];
  return [NSString stringWithFormat:NSLocalizedString(@"locale", @"%@ is the name of the user's locale"), name];
}

@end
