#pragma once

#include "core/base/Suggestion.h"
#include "core/space/Footprints.h"

namespace breakeven {

enum class Role : std::uint8_t { Size, Knob };
enum class ValueType : std::uint8_t { Integer, Real, Word };
/// When a knob takes effect.
enum class Stage : std::uint8_t { Run, Start, Build };

struct Parameter
{
    QString name;
    QString summary;
    Role role = Role::Size;
    ValueType type = ValueType::Integer;
    Stage stage = Stage::Run;
    std::vector<Value> values; ///< those that a search tries
    Value defaultValue;
    bool listedOnly = false;
    double minimum = 0;
    double maximum = 0;
    QString follows;  ///< the size that stands in for this one; it is in a config only when set
    QString whenName; ///< the parameter that decides whether this knob applies
    std::vector<Value> whenValues;
    bool isBoolean = false; ///< its 0 and 1 were false and true in the file that it came from, and are so in JSON
    bool isFloat = false;   ///< likewise its 1 was 1.0

    bool isKnob() const { return role == Role::Knob; }
    /// A knob that does not apply keeps its default.
    bool appliesTo(const Config& config) const;
    bool isLegal(const Value& value) const;
    /// Throws an InputError that says what would be legal.
    Value parse(const QString& text) const;
    /// As splitList finds them, without repeats.
    std::vector<Value> parseList(const QString& text) const;
};

struct Constraint
{
    QString expression;
    QString reason;
};

/// What can be set for a kernel on one device.
struct Space
{
    std::vector<Parameter> parameters;
    std::vector<Constraint> constraints;
    Footprints footprints = {};

    const Parameter* find(const QString& name) const;
    /// Throws an InputError that lists the names, and suggests the nearest.
    const Parameter& require(const QString& name) const;
    QStringList names() const;
    /// The knob that decides which others apply, or else one that is called so. Null if there is none.
    const Parameter* variantKnob() const;
    /// Empty if the config has a legal value for each parameter.
    QString faultIn(const Config& config) const;
    Config sizesOf(const Config& config) const;
    /// "n=256, tile_y=32", in the order of declaration.
    QString describe(const Config& config) const;
    /// Only the knobs that apply.
    QString describeKnobs(const Config& config) const;

    /// As people set it: with `footprint` as its first size, if it has footprints.
    Space withFootprint() const;
    /// Adds the parameters and listed values of the same kernel on another device.
    void merge(const Space& other);
    /// Throws if a name could be taken for a column of results, is no identifier, or is declared twice.
    void validate() const;

    QJsonObject toJson() const;
    static Space fromJson(const QJsonObject& json);
};

/// Whether tables of trials have a column of their own by this name.
bool isResultColumn(const QString& name);

/// The values between commas, trimmed; "\," is a comma inside a value.
QStringList splitList(const QString& text);
/// The inverse of Parameter::parseList.
QString listText(const std::vector<Value>& values);

} // namespace breakeven
