#pragma once

namespace breakeven {

/// What both programs do first, once their QCoreApplication exists.
void initialiseApplication();

/// Names a language, such as "de", in place of the system's.
inline constexpr const char* languageVariable = "BREAKEVEN_LANGUAGE";
void installLanguage();

} // namespace breakeven
