#pragma once

#include "app/gui/Exporter.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace breakeven {

class FileField;

/// What can be exported: its name on the command line, and for people.
QList<std::pair<QString, QString>> exportables();

/// Asks for a file and a format, and shows the command that does the same.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `viewOptions` make a plot show what the window shows.
    ExportDialog(Workspace& workspace, Exporter& exporter, const QString& what, QStringList viewOptions,
                 QWidget* parent);

private:
    void addPaperOptions(QFormLayout* form);
    ExportRequest request() const;
    void changeFormat();
    void refresh();

    Exporter* m_exporter;
    QString m_what;
    QStringList m_viewOptions;
    QComboBox* m_format;
    FileField* m_file;
    QDoubleSpinBox* m_width = nullptr;
    QDoubleSpinBox* m_fontSize = nullptr;
    QCheckBox* m_title = nullptr;
    QCheckBox* m_dark = nullptr;
    QLabel* m_command;
    QPushButton* m_export = nullptr;
};

} // namespace breakeven
