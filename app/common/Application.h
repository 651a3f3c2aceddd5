#pragma once

namespace breakeven {

/// What both programs do once they have their application object: names, signals and the user's language.
void initialiseApplication();

} // namespace breakeven
