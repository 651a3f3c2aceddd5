#pragma once

#include <QWidget>

class QLineEdit;

namespace breakeven {

/// The path of a file, typed or chosen.
class FileField : public QWidget
{
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Read, Write };

    FileField(const char* name, Purpose purpose);

    QString path() const;
    void setPath(const QString& path);

signals:
    void changed();

private:
    QLineEdit* m_edit;
};

} // namespace breakeven
