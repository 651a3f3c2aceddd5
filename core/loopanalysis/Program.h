// A source file as the analyser describes it: its loops, and the variables and functions that they lead to.
#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <set>

namespace breakeven::nests {

enum class Type : std::uint8_t { Other, Integer, Real, Complex, Pointer };

struct Node
{
    enum class Kind : std::uint8_t {
        Opaque, ///< something that is not understood
        Block,
        Declare,
        For, ///< start, condition, step, body
        If,
        Directive,
        Break,
        Continue,
        Return,
        // These stand for a place.
        Variable,
        Index,
        Dereference,
        Field,
        Temporary,
        // These have a value.
        Integer,
        Real,
        Null,
        This,
        Load,
        Decay,
        Address,
        Convert,
        Reinterpret,
        Unary,
        Binary,
        Choice,
        Assign, ///< its name is the operator before the equals sign
        Before, ///< ++x
        After,
        List,
        Call,
        External,
        Allocation
    };

    Kind kind = Kind::Opaque;
    Type type = Type::Other;
    int line = 0;
    QString name;
    int index = -1; ///< of a variable or a function
    double number = 0;
    std::vector<Node> parts;

    const Node& operator[](std::size_t part) const { return parts.at(part); }
    bool is(Kind wanted, const char* named) const { return kind == wanted && name == QLatin1String(named); }
    /// It is the value of that variable.
    bool loads(int variable) const
    {
        return kind == Kind::Load && parts[0].kind == Kind::Variable && parts[0].index == variable;
    }
    bool names(int variable) const;
    /// Wherever it stands.
    bool isLike(const Node& other) const;
    /// The one statement in braces around one, or else itself.
    const Node& unbraced() const;
};

/// In bytes of the text.
struct Range
{
    qsizetype begin;
    qsizetype end;

    bool overlaps(const Range& other) const { return begin < other.end && other.begin < end; }
};

struct Variable
{
    enum class Storage : std::uint8_t { Scalar, Pointer, Array, Container };

    QString name; ///< a member's has its path, as in grid.u
    Storage storage;
    std::vector<Node> lengths; ///< one for each dimension
    Type type;                 ///< these four are of an element
    QString element;
    double bytes;
    QString layout;
    bool isJagged;
    bool isConstant;
    bool isRestricted;
    bool isReference;
    bool isGlobal;
    bool isMember;
    bool isMacro;
    bool isAddressed;
    bool isPerThread;
    int parameterOf; ///< the same for parameters of one function, or else -1
    std::optional<double> value;
    std::vector<Node> sources;          ///< every value that the file gives it; empty if they cannot all be seen
    QString start = {};                 ///< of an array behind an accessor: what gives the address of its first element
    qsizetype declarationEnd = 0;       ///< of a global that this file alone declares; otherwise 0
    bool isStatic = false;              ///< it outlives a call
    std::vector<int> declarations = {}; ///< of a global or a macro: their places, or -1 for one in a header
    /// Of an integer: where it is changed, or the outermost loop around that. Empty if it may be changed anywhere.
    std::optional<std::vector<Range>> changes = {};
    bool isInternal = false; ///< no other file can name it

    /// A target region cannot take it as it is, so it is copied to a plain variable first.
    bool isHoisted() const { return isMember || storage == Storage::Container; }
};

struct Function
{
    QString name;
    std::vector<int> parameters;
    bool isMethod;
    bool returnsReference;
    Node body;
    std::optional<Range> definition; ///< if other files can call it
};

/// Where a loop stands, in bytes of the file.
struct LoopText
{
    qsizetype begin = 0; ///< of its directives
    qsizetype header = 0;
    qsizetype body = 0;
    qsizetype loopEnd = 0;
    qsizetype end = 0;
    bool isParallel = false; ///< by its directives
    bool isInMacro = false;
};

struct Clause
{
    QString opening; ///< "private(" or "reduction(+: "
    int variable;
    QString item;

    bool isReduction() const { return opening.startsWith("reduction"); }
};

struct Nest
{
    struct Hoist
    {
        qsizetype begin;
        qsizetype end;
        int variable;
        QString text; ///< in its place, with %1 for the plain variable
    };

    /// What is known of a variable of which each thread has its own.
    enum class ThreadValues : std::uint8_t {
        Alike,
        Unknown,
        Differing,
        Scratch ///< an array that only this loop uses
    };

    int line;
    int firstLine; ///< with its directives
    QString function;
    qsizetype functionEnd;
    QString region; ///< the OpenMP directive around it, if there is one
    bool isTarget;
    int collapsed;
    bool keepsData;        ///< arrays may be on a device already
    QString foreignClause; ///< one that no variant would keep
    LoopText outer;
    std::optional<LoopText> inner; ///< if the outer loop holds that loop alone
    std::vector<Clause> clauses;
    std::vector<Clause> innerClauses;
    std::vector<Hoist> hoists;
    bool hoistsFromMacro;
    std::set<int> readLater;
    Node loop;
    bool isRepeated;         ///< it stands in another loop, or in a function that one calls
    QStringList keptClauses; ///< `depend` and `device`
    QString instance;        ///< of its template
    /// Set for an `omp for` that shares its iterations among the host threads of a region around it, or of a caller's.
    std::optional<std::map<int, ThreadValues>> threadData;

    bool hasUnseenCallers;    ///< its function has
    std::vector<Range> exits; ///< branches that end the program, which `loop` has as a `continue`

    /// A region that only keeps data on a device leaves the loop free to take any directive.
    bool isBoundByRegion() const { return !region.isEmpty() && region != "target data"; }
};

/// Host code reads or writes through a variable, or through a pointer that is in none.
struct Touch
{
    int variable;    ///< -1 for any array of that element
    QString element; ///< empty for any
    bool isWrite;
    bool pins;               ///< it frees, replaces or keeps the memory, so no copy around it would do
    QString item = {};       ///< the one element that it is, if a directive beside its statement can name that
    bool reachesAll = false; ///< even local arrays, as the code does that runs after an exit or a long jump

    bool isExit() const { return variable < 0 && element.isEmpty() && !isWrite; }
    bool operator==(const Touch&) const = default;
};

/// A statement outside the nests, or a nest with its directives.
struct Step
{
    /// Single and Master are the directives in which one thread works, and may name whatever the code around them does.
    enum class Kind : std::uint8_t { Plain, Block, Directive, Single, Master, Loop, Branch, Nest };

    Kind kind;
    int line;
    qsizetype begin;
    qsizetype end;
    bool returns; ///< somewhere in it, or it has a goto or a label
    bool breaks;  ///< out of it
    bool isDeclaration;
    std::vector<int> declared;  ///< of a directive, what it makes private
    std::vector<Touch> touches; ///< these two without those of its parts
    std::vector<int> calls;     ///< of routines
    Node header;                ///< a for loop with no body, or a condition
    int nest;
    std::vector<Step> parts; ///< a nest's one part is its bounds

    bool isSerial() const { return kind == Kind::Single || kind == Kind::Master; }
    bool hasDirective() const { return kind == Kind::Directive || kind == Kind::Nest || isSerial(); }
};

/// A plain function of the file.
struct Routine
{
    QString name;
    bool hasUnseenCallers;
    std::vector<int> parameters;
    Step body;
};

/// A pointer passes from one variable to another. Either is -1 where that cannot be followed.
struct Flow
{
    int to;
    int from;
    bool isArgument;
    bool isMoved;              ///< away from the first element
    std::optional<Node> bytes; ///< if it is fresh memory
    qsizetype place;
};

struct Program
{
    std::vector<Nest> nests;
    std::vector<Variable> variables;
    std::vector<Function> functions;
    std::vector<int> loopLines;
    bool hasMain = false;
    bool isCpp = false;
    std::vector<Routine> routines; ///< empty if the file has target regions of its own
    std::vector<Flow> flows;
    QStringList macrosUsed; ///< of those that the flags define
    QStringList imports;    ///< the functions that it calls and lacks, and that are no system library's
    QStringList exports;    ///< those of its functions and arrays that another file can name
    std::vector<int> lent;  ///< pointers given to code that is out of sight, which may keep them
};

} // namespace breakeven::nests
