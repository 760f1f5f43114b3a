#include "app/no_display.h"
#include "suites.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <iostream>
#include <map>

namespace tendril::test {

// The build lists the suites, and each one's maker is at the end of its own file.
using Maker = std::unique_ptr<QObject>();
#define SUITE(name) Maker name##Suite;
TENDRIL_SUITES
#undef SUITE

} // namespace tendril::test

int main(int argc, char** argv) {
    using namespace tendril::test;
#define SUITE(name) {#name, name##Suite},
    const std::map<std::string, Maker*> suites{TENDRIL_SUITES};
    const auto suite = argc > 1 ? suites.find(argv[1]) : suites.end();
    if (suite == suites.end()) {
        std::cerr << "usage: tendril_tests SUITE [Qt Test options]\n";
        return 2;
    }

    // Nothing of the user's is read or written.
    const QTemporaryDir home;
    qputenv("TENDRIL_DATA", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // or on Windows, with no console, results go only to a debugger
    tendril::useNoDisplay();
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QApplication::setOrganizationName("tendril-tests");
    int noArguments = 1;
    const QApplication application(noArguments, argv);
    tendril::theme::apply();
    return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
}
