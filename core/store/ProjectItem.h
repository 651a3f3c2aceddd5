#pragma once

#include <QDateTime>
#include <QStringList>
#include <map>

namespace breakeven {

/// Something that a project holds under a name. A source's and a pipeline's is the path of its file.
struct ProjectItem
{
    enum class Kind : std::uint8_t { Study, Program, Tuning, Source, Pipeline, Suite, Machines, Comparison };

    Kind kind = Kind::Study;
    QString name = {};

    bool operator==(const ProjectItem&) const = default;
    bool operator<(const ProjectItem& other) const { return std::tie(kind, name) < std::tie(other.kind, other.name); }
};

/// As the project file and `summary` have it.
inline QString kindName(ProjectItem::Kind kind)
{
    return QStringList{"study", "program", "tuning", "source", "pipeline", "suite", "machines", "comparison"}.at(
        static_cast<int>(kind));
}

/// It is out of sight, and whole, until it is restored or purged.
struct DeletedItem
{
    ProjectItem item;
    QString storedName; ///< which leaves its own name free for another
    QDateTime deletedAt;

    bool operator==(const DeletedItem&) const = default;
};

/// How the window's pages were left, as words under keys.
using ViewStates = std::map<QString, QStringList>;

/// For what goes with one study, also through a change of its name.
inline QString viewKey(qint64 studyId, const QString& topic)
{
    return QString("study/%1/%2").arg(studyId).arg(topic);
}

inline QString viewKey(const ProjectItem& item)
{
    return kindName(item.kind) + '/' + item.name;
}

} // namespace breakeven
