#include "views/common/language.h"

#include "base/words.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace tendril::language {
namespace {

constexpr auto folder = ":/translations";
constexpr auto translatorName = "language";

QString ofSystem() {
    const QLocale wanted(QLocale::system().uiLanguages().value(0));
    for (const QString& name : offered())
        if (const QLocale each(name); each.language() == wanted.language() && each.script() == wanted.script())
            return name;
    return {};
}

void addTranslator(const QString& file, const QString& directory) {
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(translatorName);
    if (translator->load(file, directory))
        QCoreApplication::installTranslator(translator);
}

std::string inModel(const char* english, int count) {
    return QCoreApplication::translate("Model", english, nullptr, count).toStdString();
}

} // namespace

QStringList offered() {
    QStringList names = QDir(folder).entryList().replaceInStrings(".qm", "");
    names.removeAll("en");
    return names;
}

void install(const QString& name) {
    qDeleteAll(qApp->findChildren<QTranslator*>(translatorName)); // each removes itself
    const QString chosen = name.isEmpty() ? ofSystem() : name;
    const bool isEnglish = !offered().contains(chosen);
    addTranslator(isEnglish ? "en" : chosen, folder); // English has only plural forms
    if (!isEnglish)
        addTranslator("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    setTranslator(isEnglish ? nullptr : inModel);
}

} // namespace tendril::language
