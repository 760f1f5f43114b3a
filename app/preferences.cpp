#include "app/preferences.h"

#include "views/common/language.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QActionGroup>
#include <QSettings>

namespace tendril {
namespace {

constexpr auto lightKey = "view/light";
constexpr auto languageKey = "view/language";

} // namespace

Preferences::Preferences(QWidget* window)
    : lightTheme(
          makeToggle(this, {"lightTheme", tr("Light T&heme")}, QSettings().value(lightKey).toBool(), [](bool light) {
              QSettings().setValue(lightKey, light);
              theme::apply(light);
          })) {
    auto* group = new QActionGroup(this);
    for (const QString& name : QStringList{"", "en"} + Catalogue::languages()) {
        const QString label =
            name.isEmpty() ? tr("As the System") : (name == "en" ? "English" : QLocale(name).nativeLanguageName());
        const QString tip = name.isEmpty() || name == "en" ? QString() : tr("This translation is model-made");
        languages.append(
            group->addAction(makeToggle(this, {qPrintable("language " + name), label, tip},
                                        QSettings().value(languageKey).toString() == name, [name, window](bool) {
                                            QSettings().setValue(languageKey, name);
                                            openMessage(window, QMessageBox::Information, tr("Language"),
                                                        tr("The language changes when Tendril next starts."))
                                                ->addButton(QMessageBox::Ok);
                                        })));
    }
}

void Preferences::apply() {
    Catalogue::install(QSettings().value(languageKey).toString());
    theme::apply(QSettings().value(lightKey).toBool());
}

} // namespace tendril
