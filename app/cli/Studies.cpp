#include "app/cli/Command.h"
#include "core/base/Json.h"
#include "core/store/Project.h"

#include <QJsonArray>

namespace breakeven::cli {
namespace {

Report studies(const Arguments& arguments)
{
    const Project project(arguments.word(0), Project::Access::Read);
    QJsonArray list;
    for (const QString& name : project.studyNames()) {
        const Study study = project.study(name);
        list.append(QJsonObject{{"name", name},
                                {"kernel", study.kernel},
                                {"trials", static_cast<qint64>(study.trials.size())},
                                {"setup", study.setup.toJson()}});
    }
    return {{{"studies", list}, {"traces", jsonArray(project.traces(), &Trace::name)}},
            project.studyNames().join('\n')};
}

} // namespace

Command studiesCommand()
{
    return {"studies", Cli::tr("Lists the studies of a project, one name a line."), {"PROJECT"}, {}, studies};
}

} // namespace breakeven::cli
