#include "app/cli/Command.h"
#include "core/store/Recovery.h"

namespace breakeven::cli {
namespace {

Report recover(const Arguments& arguments)
{
    const Recovered recovered = recoverProject(arguments.word(0), arguments.word(1));
    return {{{"project", arguments.word(1)},
             {"trials", recovered.trials},
             {"trials_from_copy", recovered.trialsFromCopy},
             {"traced_runs", recovered.tracedRuns}},
            recovered.text()};
}

} // namespace

Command recoverCommand()
{
    return {"recover",
            Cli::tr("Writes a new project from a damaged one and the copy that was kept of it."),
            {"PROJECT", "NEW"},
            {},
            recover};
}

} // namespace breakeven::cli
