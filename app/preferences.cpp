#include "app/preferences.h"

#include "views/common/language.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QActionGroup>
#include <QLocale>
#include <QSettings>

namespace tendril {
namespace {

constexpr auto lightKey = "view/light";
constexpr auto languageKey = "view/language";

} // namespace

Preferences::Preferences()
    : lightTheme(
          makeToggle(this, {"lightTheme", tr("Light T&heme")}, QSettings().value(lightKey).toBool(), [](bool light) {
              QSettings().setValue(lightKey, light);
              theme::apply(light);
          })) {
    auto* group = new QActionGroup(this);
    for (const QString& name : QStringList{"", "en"} + language::offered()) {
        const QString label =
            name.isEmpty() ? tr("As the System") : (name == "en" ? "English" : QLocale(name).nativeLanguageName());
        const QString tip = name.isEmpty() || name == "en" ? QString() : tr("This translation is model-made");
        languages.append(
            group->addAction(makeToggle(this, {qPrintable("language " + name), label, tip},
                                        QSettings().value(languageKey).toString() == name, [this, name](bool) {
                                            QSettings().setValue(languageKey, name);
                                            Q_EMIT languageChosen();
                                        })));
    }
}

void Preferences::applyLanguage() {
    language::install(QSettings().value(languageKey).toString());
}

void Preferences::apply() {
    applyLanguage();
    theme::apply(QSettings().value(lightKey).toBool());
}

} // namespace tendril
