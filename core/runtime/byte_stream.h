// Whole numbers in seven bits a byte, lowest first, with the top bit set on all but the last.
// A real number is the bits of its double as such a number, and text is its length and its bytes.
#pragma once

#include <bit>

#include "core/runtime/fail.h"

namespace tilewave {

class ByteWriter {
public:
    std::string bytes;

    template <typename Number>
    void whole(Number number) {
        auto rest = static_cast<std::uint64_t>(number);
        for (; rest >= 0x80; rest >>= 7U) bytes += char(rest | 0x80U);
        bytes += char(rest);
    }

    void real(double number) { whole(std::bit_cast<std::uint64_t>(number)); }

    void text(std::string_view words) {
        whole(words.size());
        bytes += words;
    }

    /// Writes the number of items, and then each item with `write`.
    template <typename Items, typename Write>
    void list(const Items& items, const Write& write) {
        whole(items.size());
        for (const auto& item : items) write(item);
    }
};

/// Every member throws runtime::Error for what is missing or out of range.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : bytes_(bytes) {}

    std::size_t left() const { return bytes_.size() - next_; }

    void require(bool holds) const {
        if (!holds)
            fail("The rules are cut short or damaged at byte {}. Export them again.", next_);
    }

    template <typename Number = int>
    Number whole(std::uint64_t least, std::uint64_t most) {
        std::uint64_t number = 0;
        for (unsigned shift = 0, more = 1; more != 0; shift += 7) {
            require(left() > 0 && shift < 64);
            const auto byte = std::to_integer<unsigned>(bytes_[next_++]);
            number |= std::uint64_t(byte & 0x7FU) << shift;
            more = byte >> 7U;
        }
        require(number >= least && number <= most);
        return static_cast<Number>(number);
    }

    void skip(std::size_t count) {
        require(count <= left());
        next_ += count;
    }
    std::uint64_t any() { return whole<std::uint64_t>(0, UINT64_MAX); }
    bool flag() { return whole<bool>(0, 1); }
    /// Reads the length of a list. An item takes at least a byte, so a damaged length is refused
    /// before anything is allocated.
    std::size_t count(std::size_t most = SIZE_MAX) {
        return whole<std::size_t>(0, std::min(most, left()));
    }

    double real(double least, double most) {
        const auto number = std::bit_cast<double>(any());
        require(number >= least && number <= most);
        return number;
    }

    std::string text() {
        const std::size_t length = count();
        require(length <= left());
        next_ += length;
        return {reinterpret_cast<const char*>(bytes_.data()) + next_ - length, length};
    }

private:
    std::span<const std::byte> bytes_;
    std::size_t next_ = 0;
};

}  // namespace tilewave
