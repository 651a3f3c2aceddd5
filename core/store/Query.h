#pragma once

#include "core/base/Error.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>
#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>
#include <sqlite3.h>

namespace breakeven {

/// As SQLite would, so that the project's name is put to it.
[[noreturn]] inline void reportDamage(const QString& what)
{
    throw SQLite::Exception(what.toStdString(), SQLITE_CORRUPT);
}

/// A statement that takes and gives Qt's types. Values are always bound, never written into the SQL.
class Query
{
public:
    template <class... Values>
    Query(SQLite::Database& database, const char* sql, const Values&... values)
        : m_statement(database, sql)
    {
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
    }

    bool next() { return m_statement.executeStep(); }

    /// Runs it to its end, and gives what a RETURNING clause returned.
    qint64 run()
    {
        qint64 returned = 0;
        while (next())
            returned = integer(0);
        return returned;
    }

    /// Runs it again, which spares preparing it.
    template <class... Values>
    void runWith(const Values&... values)
    {
        m_statement.reset();
        int index = 0;
        (bind(++index, values), ...);
        run();
    }

    bool isNull(int column) { return m_statement.isColumnNull(column); }
    qint64 integer(int column) { return m_statement.getColumn(column).getInt64(); }
    double real(int column) { return m_statement.getColumn(column).getDouble(); }
    QByteArray bytes(int column) { return QByteArray::fromStdString(m_statement.getColumn(column).getString()); }
    QString text(int column) { return QString::fromUtf8(bytes(column)); }
    QJsonObject object(int column) { return document(column).object(); }
    QJsonArray array(int column) { return document(column).array(); }
    QDateTime time(int column) { return QDateTime::fromString(text(column), Qt::ISODate); }

    /// Spelled as it is bound, without which its row would not be found again.
    bool isUuid(int column) { return QUuid(text(column)).toString(QUuid::WithoutBraces) == text(column); }

    QUuid uuid(int column)
    {
        if (!isUuid(column))
            reportUnreadable(column);
        return QUuid(text(column));
    }

private:
    [[noreturn]] void reportUnreadable(int column)
    {
        reportDamage(Text::tr("a value of the column %1 cannot be read").arg(m_statement.getColumnName(column)));
    }

    QJsonDocument document(int column)
    {
        QJsonDocument json = QJsonDocument::fromJson(bytes(column));
        if (json.isNull())
            reportUnreadable(column);
        return json;
    }

    void bind(int index, qint64 value) { m_statement.bind(index, static_cast<std::int64_t>(value)); }
    void bind(int index, int value) { m_statement.bind(index, value); }
    void bind(int index, double value) { m_statement.bind(index, value); }
    void bind(int index, const std::string& value) { m_statement.bind(index, value); }
    void bind(int index, const QString& value) { m_statement.bind(index, value.toStdString()); }
    void bind(int index, QUuid value) { bind(index, value.toString(QUuid::WithoutBraces)); }
    void bind(int index, const QDateTime& value) { bind(index, value.toString(Qt::ISODate)); }
    void bind(int index, const QByteArray& value)
    {
        m_statement.bind(index, value.data(), static_cast<int>(value.size()));
    }
    void bind(int index, const QJsonObject& value) { bind(index, QJsonDocument(value)); }
    void bind(int index, const QJsonArray& value) { bind(index, QJsonDocument(value)); }
    void bind(int index, const QJsonDocument& value)
    {
        m_statement.bind(index, value.toJson(QJsonDocument::Compact).toStdString());
    }

    template <class T>
    void bind(int index, const std::optional<T>& value)
    {
        if (value)
            bind(index, *value);
    }

    SQLite::Statement m_statement;
};

} // namespace breakeven
