#include "core/analyses/advise/ObstacleNotes.h"

namespace breakeven {
namespace {

using nests::Obstacle;

QString causeOf(Obstacle::Kind kind, const QString& line)
{
    using enum Obstacle::Kind;
    switch (kind) {
    case Member:
        return Text::tr("A member is not followed. Copy it to a plain pointer before the loop, and use that.");
    case LostPointer:
        return Text::tr("A pointer into it is stored, moved or taken where it cannot be followed. Keep it in plain "
                        "variables and arguments.");
    case OutOfScope:
        return Text::tr("It has no name at line %1. Allocate it before that.").arg(line);
    case UnknownLength:
        return Text::tr("Its length cannot be named at line %1. Keep the size of its allocation in a variable that "
                        "does not change.")
            .arg(line);
    case HostUse:
        return Text::tr("The host uses it on line %1, where no update can stand. Make that use a statement of its own "
                        "in the loop, on one thread, and with no default(none) around it.")
            .arg(line);
    case HiddenName:
        return Text::
            tr("On line %1 an inner or private variable hides its name, or one in its length. Rename that variable.")
                .arg(line);
    case Released:
        return Text::tr("On line %1 it is allocated, freed or given to a call that goes on using it.").arg(line);
    case Exit:
        return Text::tr(
                   "Line %1 may leave the loop for code that reads it. Set a flag there, and leave after the loop.")
            .arg(line);
    case Fallback:
        return Text::tr("At some values the loop on line %1 runs on the host.").arg(line);
    case Jump:
        return Text::tr("Line %1 has a return, a goto, a label or a throw. A break would do.").arg(line);
    }
    return {};
}

} // namespace

QStringList obstacleNotes(const nests::Source& source, const std::vector<Obstacle>& obstacles)
{
    std::map<QString, QStringList> arraysByCause;
    for (const auto& [kind, variable, step] : obstacles) {
        QStringList& arrays = arraysByCause[causeOf(kind, source.lineText(step->begin, step->line))];
        if (variable >= 0)
            arrays << source.program.variables[variable].name;
    }
    QStringList notes;
    for (auto& [cause, arrays] : arraysByCause) {
        arrays.removeDuplicates();
        notes << (arrays.isEmpty() ? cause : arrays.join(", ") + ": " + cause);
    }
    return notes;
}

} // namespace breakeven
