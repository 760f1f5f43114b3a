#include "views/common/widgets.h"

#include "import/unity/import.h"
#include "views/common/theme.h"

#include <QInputDialog>
#include <QLocale>
#include <QRegularExpression>
#include <QUrl>

namespace tendril {
namespace {

QAction* describedAction(QObject* parent, const ActionSpec& spec) {
    auto* action = new QAction(spec.text, parent);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.shortcuts);
    action->setStatusTip(spec.tip);
    if (spec.icon)
        action->setIcon(theme::icon(spec.icon));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(QStringLiteral("<b>%1</b>&nbsp;&nbsp;%2%3")
                           .arg(action->iconText().toHtmlEscaped(), keys.toHtmlEscaped(),
                                spec.tip.isEmpty() ? QString() : "<br>" + spec.tip.toHtmlEscaped()));
    return action;
}

} // namespace

QAction* makeAction(QObject* parent, const ActionSpec& spec, const std::function<void()>& run) {
    QAction* action = describedAction(parent, spec);
    QObject::connect(action, &QAction::triggered, parent, run);
    return action;
}

QAction* makeToggle(QObject* parent, const ActionSpec& spec, bool checked, const std::function<void(bool)>& set) {
    QAction* action = describedAction(parent, spec);
    action->setCheckable(true);
    action->setChecked(checked);
    action->setAutoRepeat(false);
    QObject::connect(action, &QAction::triggered, parent, set);
    return action;
}

void fill(QWidget* menuOrToolBar, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (!action) {
            action = new QAction(menuOrToolBar);
            action->setSeparator(true);
        }
        menuOrToolBar->addAction(action);
    }
}

QToolBar* makeToolBar(const QList<QAction*>& actions) {
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->setMovable(false);
    fill(bar, actions);
    return bar;
}

QToolButton* makeMenuButton(const QString& text, const char* icon, const QList<QAction*>& actions) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(theme::icon(icon));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->setToolTipsVisible(true);
    fill(button->menu(), actions);
    return button;
}

QToolButton* makeSmallButton(const char* icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setProperty("small", true);
    button->setIcon(theme::icon(icon, theme::dim));
    button->setIconSize({14, 14});
    button->setFixedSize(18, 20);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void showNamedAction(QToolBar* bar, QAction* action) {
    // Qt would leave in a mnemonic that a translation adds in brackets.
    const auto name = [action] { action->setIconText(withoutMnemonic(action->text())); };
    QObject::connect(action, &QAction::changed, bar, name);
    name();
    qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

QLabel* plainLabel(const QString& text, bool dim) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("dim", dim);
    label->setText(text);
    return label;
}

QString plainTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&");
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mark(R"(\(&\w\)|&(.))");
    return text.replace(mark, "\\1");
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QMessageBox* openMessage(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& message) {
    auto* box = new QMessageBox(icon, title, message, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QMetaObject::invokeMethod(box, qOverload<>(&QDialog::open), Qt::QueuedConnection);
    return box;
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    openMessage(parent, QMessageBox::Warning, title, message)->addButton(QMessageBox::Ok);
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& question,
                                QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Question, title, question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

QInputDialog* openPrompt(QWidget* parent, const QString& title, const QString& label) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setLocale(QLocale::c());
    dialog->findChild<QLabel*>()->setMinimumWidth(320); // room for the title
    QMetaObject::invokeMethod(dialog, qOverload<>(&QDialog::open), Qt::QueuedConnection);
    return dialog;
}

QString draggedFile(const QMimeData* data) {
    return data->urls().value(0).toLocalFile();
}

QStringList draggedPictures(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data->urls())
        if (mayBePicture(url.toLocalFile()) && !url.toLocalFile().endsWith(".meta") &&
            !url.toLocalFile().endsWith(".import"))
            paths.append(url.toLocalFile());
    return paths.size() > 1 ? paths : QStringList{draggedFile(data)};
}

bool mayBePicture(const QString& path) {
    return !path.isEmpty() && !isProjectFile(path) && !isUnityFile(path) && !isPathFile(path);
}

bool isProjectFile(const QString& path) {
    return path.endsWith(".tendril", Qt::CaseInsensitive) || path.endsWith(".tendril.bak", Qt::CaseInsensitive);
}

bool isPathFile(const QString& path) {
    return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
}

} // namespace tendril
