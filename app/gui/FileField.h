#pragma once

#include <QWidget>

class QLineEdit;

namespace breakeven {

/// The path of a file to write, typed or chosen.
class FileField : public QWidget
{
    Q_OBJECT

public:
    FileField();

    QString path() const;
    void setPath(const QString& path);

signals:
    void changed();

private:
    QLineEdit* m_edit;
};

} // namespace breakeven
