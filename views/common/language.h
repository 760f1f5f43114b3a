#pragma once

#include <QHash>
#include <QTranslator>

namespace tendril {

/// A file of resources/translations: each English text with its translation, whichever layer it comes from.
class Catalogue : public QTranslator {
public:
    /// `language` is a name such as zh_CN. It is empty where there is no such file.
    explicit Catalogue(const QString& language, QObject* parent = nullptr);

    /// The languages that there is a file for.
    static QStringList languages();
    /// Translates the model, the views and Qt's own dialogs. An empty name follows the system.
    static void install(const QString& language);

    const QHash<QString, QString>& entries() const { return entries_; }
    bool isEmpty() const override { return entries_.isEmpty(); }
    QString translate(const char* context, const char* english, const char* note, int count) const override;

private:
    QHash<QString, QString> entries_;
};

} // namespace tendril
