#include "runtime/format/tagged_tables.h"

#include <bit>

namespace tendril::runtime {
namespace {

static_assert(std::endian::native == std::endian::little, "tables are stored as they lie in memory");

struct TableHeading {
    std::array<char, 4> tag{};
    std::uint32_t elementSize = 0;
    std::uint64_t count = 0;
};

/// Elements are followed by zeros up to a multiple of 8 bytes.
std::size_t paddedSize(std::size_t bytes) {
    return (bytes + 7) / 8 * 8;
}

} // namespace

void StoredTable::copyTo(std::byte* target, std::size_t size, const void* defaults) const {
    if (count > 0 && size == elementSize) {
        std::memcpy(target, elements, count * size);
        return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        std::memcpy(target + index * size, defaults, size);
        std::memcpy(target + index * size, elements + index * elementSize, std::min(size, elementSize));
    }
}

void TableWriter::write(const char* tag, const void* elements, std::size_t elementSize, std::size_t count) {
    const std::size_t bytes = elementSize * count;
    const std::size_t start = std::exchange(size_, size_ + sizeof(TableHeading) + paddedSize(bytes));
    if (!bytes_)
        return;
    const TableHeading heading{{tag[0], tag[1], tag[2], tag[3]}, static_cast<std::uint32_t>(elementSize), count};
    std::memcpy(bytes_ + start, &heading, sizeof heading);
    if (bytes > 0)
        std::memcpy(bytes_ + start + sizeof heading, elements, bytes);
    std::memset(bytes_ + start + sizeof heading + bytes, 0, paddedSize(bytes) - bytes);
}

TableReader::TableReader(std::span<const std::byte> bytes) {
    for (TableHeading heading; bytes.size() >= sizeof heading && count_ < entries_.size();) {
        std::memcpy(&heading, bytes.data(), sizeof heading);
        const std::span<const std::byte> rest = bytes.subspan(sizeof heading);
        if (heading.elementSize == 0 || heading.count > rest.size() / 8 * 8 / heading.elementSize)
            break;
        const auto count = static_cast<std::size_t>(heading.count);
        entries_[count_++] = {heading.tag, false, {rest.data(), heading.elementSize, count}};
        bytes = rest.subspan(paddedSize(count * heading.elementSize));
    }
    isWhole_ = bytes.empty();
    count_ = isWhole_ ? count_ : 0;
}

StoredTable TableReader::find(const char* tag) {
    for (Entry& entry : std::span(entries_).first(count_)) {
        if (std::memcmp(entry.tag.data(), tag, entry.tag.size()) == 0) {
            entry.isRead = true;
            return entry.table;
        }
    }
    return {};
}

bool TableReader::hasUnreadTable() const {
    return std::ranges::any_of(std::span(entries_).first(count_), [](const Entry& entry) {
        return !entry.isRead && entry.tag[0] >= 'A' && entry.tag[0] <= 'Z';
    });
}

} // namespace tendril::runtime
