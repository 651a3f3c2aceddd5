// A study's set-up as a JSON file to keep beside the code. Paths in it are relative to it.
#pragma once

#include "core/study/Study.h"

namespace breakeven {

/// What has its default is left out.
void writeSetupFile(const Study& study, const QString& path);

/// A study with a setup and no trials, whose name and kernel may be empty. Throws InputError for an unknown key or a
/// value of the wrong kind.
Study readSetupFile(const QString& path);

/// By its ending, .setup.json, or its being called setup.json.
bool isSetupFile(const QString& path);

} // namespace breakeven
