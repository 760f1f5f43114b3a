#include "io/files.h"
#include "rig/value_text.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"

#include <numbers>

namespace tendril::test {

class ValuesTest : public QObject {
    Q_OBJECT

    static std::string referenceRow(const PropertyInfo& property) {
        std::string allowed = joined(property.choices, ", ");
        if (property.max > property.min)
            allowed = numberText(property.min) + " to " + numberText(property.max) +
                      (property.unit.empty() ? "" : ' ' + property.unit);
        const std::string shown = property.holds<Id>() || !property.saved ? "" : valueText(property.defaultValue);
        return "| `" + property.key + "` | " + (property.group.empty() ? "" : property.group + " > ") + property.label +
               " | " + allowed + " | " + (shown.empty() ? "" : '`' + shown + '`') + " | " +
               (property.keyable ? "yes" : "") + " | " + property.tooltip + " |\n";
    }

private Q_SLOTS:
    void trigonometryMatchesTheStandardLibrary() {
        for (int step = -5000; step <= 5000; ++step) {
            const double radians = step * 0.0137;
            CHECK_NEAR(sinTurns(radians / 2 / std::numbers::pi), std::sin(radians), 1e-10);
            CHECK_NEAR(cosTurns(radians / 2 / std::numbers::pi), std::cos(radians), 1e-10);
            const Vec2 vector(3 * std::cos(radians), 3 * std::sin(radians));
            CHECK_NEAR(degreesOf(vector), std::atan2(vector.y(), vector.x()) * 180 / std::numbers::pi, 1e-10);
        }
    }

    void aCurvePassesThroughItsPointsWithoutOvershoot() {
        const Curve curve{{{0.1, 0}, {0.2, 1}, {0.9, 1.01}, {1, 0}}};
        for (const CurvePoint& point : curve.points)
            CHECK_NEAR(curve.at(point.at), point.value, 1e-12);
        for (int step = 0; step <= 1000; ++step)
            CHECK_NEAR(curve.at(step / 1000.0), 0.505, 0.505 + 1e-12);
        CHECK_NEAR((Curve{{{0, 1}, {1, 0}}}.at(0.25)), 0.75, 1e-12);
    }

    void everyValueReadsBackAsItIsWritten() {
        Dice dice(1);
        forEachTable([&dice](const char*, const auto& table) {
            for (const PropertyInfo& property : table) {
                if (property.holds<Id>() || property.holds<Image>())
                    continue;
                const Value value = dice.valueFor(property, true);
                QVERIFY2(parseValue(property, valueText(value)) == value, property.key.c_str());
                QVERIFY2(!property.saved || property.check(property.defaultValue), property.key.c_str());
            }
        });
    }

    void badValuesAreRefused() {
        const auto& table = tableOf(Part());
        for (const auto& [key, text] : {std::pair{"points", "1"},
                                        {"points", "2.5"},
                                        {"spacing", "nan"},
                                        {"spacing", "1e999"},
                                        {"spacing", ""},
                                        {"motion", "fly"},
                                        {"tint", "#12345"},
                                        {"widthCurve", "1:1 0:1"},
                                        {"gradient", ""},
                                        {"mirror", "maybe"}})
            QVERIFY2(!parseValue(*table.find(key), text), text);
        QVERIFY(parseValue(*table.find("spacing"), " 1,5 ") == Value(1.5));
    }

    /// With TENDRIL_UPDATE_DOCS set, this writes the page.
    void theReferencePageIsCurrent() {
        std::string page =
            "# Properties\n\nGenerated from the property tables; [Architecture](architecture.md#tests) says how. "
            "[Command line](command-line.md#values) gives the\nspelling of each type of value.\n";
        forEachTable([&page](const std::string& title, const auto& table) {
            page += "\n## " + title +
                    "\n\n| Key | In the window | Allowed | Default | Keyable | Meaning |\n|---|---|---|---|---|---|\n";
            for (const PropertyInfo& property : table)
                page += referenceRow(property);
        });
        const QString path = TENDRIL_SOURCE "/docs/properties.md";
        if (qEnvironmentVariableIsSet("TENDRIL_UPDATE_DOCS"))
            QVERIFY(writeFile(path, bytesOf(QByteArray::fromStdString(page))));
        QVERIFY2(readFile(path, 1 << 20).value_or("").toStdString() == page,
                 "run the tests with TENDRIL_UPDATE_DOCS=1");
    }
};

std::unique_ptr<QObject> valuesSuite() {
    return std::make_unique<ValuesTest>();
}

} // namespace tendril::test

#include "values_test.moc"
