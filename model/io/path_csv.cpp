#include "io/path_csv.h"

#include "rig/limits.h"
#include "rig/value_text.h"

#include <array>

namespace tendril {
namespace {

enum Column { TimeColumn, XColumn, YColumn, HeadingColumn, RunningColumn, ColumnCount };
constexpr std::array<const char*, ColumnCount> columnNames{"time", "x", "y", "heading", "running"};

struct Header {
    char separator = ',';
    qsizetype cellCount = 0;
    std::array<qsizetype, ColumnCount> cells{}; ///< where each column is, or -1
};

QByteArrayList cellsOf(const QByteArray& line, char separator) {
    QByteArrayList cells{QByteArray()};
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"')
            quoted = !quoted;
        else if (letter == separator && !quoted)
            cells.append(QByteArray());
        else
            cells.last() += letter;
    }
    for (QByteArray& cell : cells)
        cell = cell.trimmed();
    return cells;
}

std::optional<Header> headerIn(const QByteArray& line) {
    for (const char separator : {',', ';', '\t', '|'}) {
        const QByteArrayList cells = cellsOf(line.toLower(), separator);
        Header header{separator, cells.size()};
        std::ranges::transform(columnNames, header.cells.begin(),
                               [&cells](const char* name) { return cells.indexOf(name); });
        if (std::min({header.cells[TimeColumn], header.cells[XColumn], header.cells[YColumn]}) >= 0)
            return header;
    }
    return std::nullopt;
}

Result<double> numberIn(const QByteArray& cell, Column column) {
    if (column == RunningColumn && (cell.toLower() == "true" || cell.toLower() == "false"))
        return cell.toLower() == "true" ? 1 : 0;
    const auto number = parseNumber(cell.toStdString());
    if (!number)
        return failure(cell.isEmpty() ? "the value is missing"
                                      : inQuotes(cell.left(40).toStdString()) + " is not a number");
    if (column == RunningColumn && *number != 0 && *number != 1)
        return failure(numberText(*number) + " is not 0 or 1");
    const double size = column == TimeColumn ? 1e12 : limits::coordinate;
    return checkRange(*number, -size, size).map([&number] { return *number; });
}

Result<InputSample> sampleIn(const QByteArrayList& cells, const Header& header) {
    if (!cells.mid(header.cellCount).join().isEmpty())
        return failure("there are more values than the header has columns");
    std::array<double, ColumnCount> values{};
    for (int column = 0; column < ColumnCount; ++column) {
        if (header.cells[column] < 0)
            continue;
        const auto number = numberIn(cells.value(header.cells[column]), static_cast<Column>(column));
        if (!number)
            return failure(std::string("column ") + columnNames[column] + ": " + number.error());
        values[column] = *number;
    }
    return InputSample{values[TimeColumn],
                       {{values[XColumn], values[YColumn]}, values[HeadingColumn], values[RunningColumn] != 0}};
}

Result<PathTable> parsePath(QByteArray text) {
    std::optional<Header> header;
    PathTable table;
    double firstTime = 0;
    int lineNumber = 0;
    for (const QByteArray& line : text.replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
        const auto failed = [number = ++lineNumber](const std::string& problem) {
            return failure("line " + std::to_string(number) + ": " + problem);
        };
        if (!header) {
            header = headerIn(line);
            continue;
        }
        const QByteArrayList cells = cellsOf(line, header->separator);
        if (cells.join().isEmpty())
            continue;
        auto sample = sampleIn(cells, *header);
        if (!sample)
            return failed(sample.error());
        if (table.samples.empty())
            firstTime = sample->time;
        if (firstTime != 0)
            sample->time = rounded(sample->time - firstTime, 9);
        if (!table.samples.empty() && sample->time < table.samples.back().time)
            return failed("the time goes backward");
        if (sample->time > limits::takeSeconds)
            return failed("the path is longer than the limit of 4 hours; times are in seconds");
        table.samples.push_back(*sample);
    }
    if (!header)
        return failure("there is no header line with the columns time, x and y");
    if (table.samples.empty())
        return failure("there are no rows below the header");
    table.hasHeadings = header->cells[HeadingColumn] >= 0;
    return table;
}

} // namespace

Result<PathTable> readPathCsv(const QString& path) {
    return readText(path, limits::fileBytes).and_then([&path](const QByteArray& text) {
        return parsePath(text).map_error(
            [&path](const std::string& problem) { return fileFailure(path, problem).value(); });
    });
}

Recording recordingOf(PathTable table, const Creature& creature) {
    Recording recording{Steering::Pointer, {creature.x, creature.y}, creature.heading};
    if (creature.steering != Steering::Pointer) {
        recording.steering = Steering::Direct;
        recording.hasHeadings = table.hasHeadings;
        recording.start = table.samples.front().input.position;
        const auto moved = std::ranges::find_if(
            table.samples, [&](const InputSample& sample) { return sample.input.position != recording.start; });
        if (moved != table.samples.end())
            recording.startHeading = degreesOf(moved->input.position - recording.start);
    }
    recording.samples = std::make_shared<const InputSamples>(std::move(table.samples));
    return recording;
}

} // namespace tendril
