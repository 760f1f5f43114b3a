#include "views/common/language.h"

#include "io/files.h"
#include "io/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>

namespace tendril {
namespace {

QString systemLanguage() {
    const QLocale wanted(QLocale::system().uiLanguages().value(0));
    for (const QString& name : Catalogue::languages())
        if (const QLocale offered(name); offered.language() == wanted.language() && offered.script() == wanted.script())
            return name;
    return {};
}

} // namespace

Catalogue::Catalogue(const QString& language, QObject* parent) : QTranslator(parent) {
    const QByteArray text = readFile(":/translations/" + language + ".json", 1 << 24).value_or(QByteArray());
    const QJsonObject pairs = QJsonDocument::fromJson(text).object();
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair)
        entries_.insert(pair.key(), pair.value().toString());
}

QStringList Catalogue::languages() {
    return QDir(":/translations").entryList().replaceInStrings(".json", "");
}

void Catalogue::install(const QString& language) {
    const QString name = language.isEmpty() ? systemLanguage() : language;
    if (!languages().contains(name))
        return;
    auto* qts = new QTranslator(qApp);
    if (qts->load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
    auto* ours = new Catalogue(name, qApp);
    QCoreApplication::installTranslator(ours);
    setTranslator([entries = ours->entries()](const std::string& english) {
        const auto found = entries.find(toQt(english));
        return found == entries.end() ? english : found->toStdString();
    });
}

QString Catalogue::translate(const char* context, const char* english, const char* /*note*/, int /*count*/) const {
    const bool isQts = context && context[0] == 'Q' && qstrcmp(context, "QObject") != 0;
    return isQts ? QString() : entries_.value(QString::fromUtf8(english));
}

} // namespace tendril
