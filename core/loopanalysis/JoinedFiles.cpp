#include "core/loopanalysis/JoinedFiles.h"

#include "core/base/Files.h"
#include "core/loopanalysis/AnalyserProtocol.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <list>

namespace breakeven::nests {
namespace {

constexpr std::size_t maxTried = 16; // each is a run of the parser

struct Candidate
{
    const CompileCommand* command;
    QSet<QString> named = {};   ///< before a bracket, or anywhere in a file with exit handlers
    QSet<QString> defined = {}; ///< before a bracket and a brace
};

Candidate candidateOf(const CompileCommand& command)
{
    static const QRegularExpression call(R"(\b(\w+)\s*(?=(\((?:[^();]++|(?2))*+\))\s*(?:const\s*)?(\{)?))");
    static const QRegularExpression handler(R"(\b(atexit|at_quick_exit|on_exit|destructor)\b|~\w+\s*\(\s*\))");
    static const QRegularExpression word(R"(\w+)");
    Candidate candidate{&command};
    const QString text = QString::fromLatin1(readFile(command.path, Source::maxBytes));
    for (const auto& each : call.globalMatch(text))
        (each.hasCaptured(3) ? candidate.defined : candidate.named).insert(each.captured(1));
    // Code that runs at the program's end needs no call to reach the source's arrays.
    if (text.contains(handler)) {
        for (const auto& each : word.globalMatch(text))
            candidate.named.insert(each.captured());
    }
    return candidate;
}

bool hasAny(const QSet<QString>& names, const QStringList& wanted)
{
    return std::ranges::any_of(wanted, [&](const QString& name) { return names.contains(name); });
}

/// The macros of the file before end with it.
QByteArray jointAfter(const QByteArray& before, const QString& path, std::size_t number)
{
    static const QRegularExpression macro(R"((?m)^[ \t]*#[ \t]*define[ \t]+(\w+))");
    QByteArray joint = "\n\n/* joined file " + QByteArray::number(number) + " */\n";
    for (const auto& each : macro.globalMatch(QString::fromLatin1(before)))
        joint += "#undef " + each.captured(1).toLatin1() + '\n';
    return joint + "#line 1 \"" + QFileInfo(path).fileName().remove(QRegularExpression(R"([^\w .+-])")).toUtf8()
        + "\"\n";
}

Source joined(Source source, const CompileCommand& command, const CompileCommand& first)
{
    static const QRegularExpression macro("^-([DU]|include|imacros)");
    if (command.flags.filter(macro) != first.flags.filter(macro))
        throw InputError(Text::tr("it is compiled with other macros"));
    if (command.path.endsWith(".c") != first.path.endsWith(".c"))
        throw InputError(Text::tr("it is in another language"));
    const QByteArray text = readFile(command.path, Source::maxBytes - source.text.size());
    source.text += jointAfter(source.textOf(source.files.back()), command.path, source.files.size());
    source.files.push_back({command.path, {source.text.size(), source.text.size() + text.size()}});
    source.text += text;
    source.flags << command.flags.filter(QRegularExpression("^-(I|isystem|iquote|idirafter)"))
                 << "-iquote" + QFileInfo(command.path).path();
    source.flags.removeDuplicates();
    return source;
}

/// Clang's first error, without its place.
QString causeOf(const Error& error)
{
    static const QRegularExpression first(" error: (.*)");
    const QRegularExpressionMatch found = first.match(error.message());
    return found.hasMatch() ? found.captured(1) : error.message().section('\n', -1);
}

} // namespace

void joinRelatedFiles(Source& source, const std::vector<CompileCommand>& commands, const std::set<int>& lines,
                      const Control& control)
{
    std::list<Candidate> left;
    QSet<QString> seen;
    for (const CompileCommand& command : commands) {
        control.throwIfStopped();
        const QFileInfo file(command.path);
        const bool isNew = !seen.contains(file.canonicalFilePath());
        seen.insert(file.canonicalFilePath());
        if (isNew && &command != commands.data() && isSourceFile(command.path) && file.isReadable()
            && file.size() <= Source::maxBytes)
            left.push_back(candidateOf(command));
    }
    // Another program of the project, such as a test, has its own main and its own arrays.
    const auto calls = [&](const Candidate& each) {
        return hasAny(each.named, source.program.exports) && !(source.program.hasMain && each.defined.contains("main"));
    };
    const auto isCalled = [&](const Candidate& each) { return hasAny(each.defined, source.program.imports); };
    std::vector<Candidate> refused;
    for (std::size_t tried = 0; tried < maxTried; ++tried) {
        auto next = std::ranges::find_if(left, isCalled);
        next = next == left.end() ? std::ranges::find_if(left, calls) : next;
        if (next == left.end())
            break;
        try {
            Source wider = joined(source, *next->command, commands.front());
            analyse(wider, lines, control);
            source = std::move(wider);
        } catch (const InputError& error) {
            source.notes << Text::tr("%1 is not read with it: %2.")
                                .arg(QFileInfo(next->command->path).fileName(), causeOf(error));
            refused.push_back(*next);
        }
        left.erase(next);
    }
    if (std::ranges::any_of(left, calls) || std::ranges::any_of(left, isCalled))
        source.notes << Text::tr("No more than %1 other files are read with it.").arg(maxTried);
    // A main that was joined is one of several, if another program calls the source too.
    const auto mayCall = [&](const Candidate& each) { return hasAny(each.named, source.program.exports); };
    source.isPartial = std::ranges::any_of(left, mayCall) || std::ranges::any_of(refused, mayCall);
    if (source.isPartial && source.program.hasMain)
        analyse(source, lines, control);
}

} // namespace breakeven::nests
