#include "views/dialogs/text_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace tendril {

void showText(QWidget* parent, const QString& title, const QString& text) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* lines = new QPlainTextEdit(QString(text).replace("\n", "\n\n"));
    lines->setReadOnly(true);
    lines->setAccessibleName(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(lines);
    layout->addWidget(buttons);
    dialog->resize(640, 380);
    dialog->show();
}

} // namespace tendril
