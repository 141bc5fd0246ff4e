#include "core/engine/rules/side.h"

#include <string_view>
#include <unordered_map>

namespace tilewave {

Side::Side(StateView table, std::size_t stateCount) : words_(wordsFor(stateCount)) {
    std::unordered_map<std::string_view, ClassId> known;
    for (std::size_t i = 0; i < stateCount; ++i) {
        const StateView row = table.subspan(i * words_, words_);
        const std::string_view bytes(reinterpret_cast<const char*>(row.data()), row.size_bytes());
        const auto [entry, isNew] = known.try_emplace(bytes, static_cast<ClassId>(classCount()));
        if (isNew) addClass(row);
        classOf_.push_back(entry->second);

        std::vector<Piece>& members = members_[entry->second];
        const StateId state = stateAt(i);
        if (members.empty() || members.back().word != wordOf(state))
            members.push_back({0, wordOf(state)});
        members.back().bits |= bitOf(state);
    }

    StateSet seen(words_);
    for (const std::vector<Piece>& pieces : allowed_) {
        for (const Piece& piece : pieces) {
            disjoint_ = disjoint_ && (seen[piece.word] & piece.bits) == 0;
            seen[piece.word] |= piece.bits;
        }
    }
}

void Side::addClass(StateView row) {
    rows_.insert(rows_.end(), row.begin(), row.end());
    members_.emplace_back();
    std::vector<Piece>& pieces = allowed_.emplace_back();
    for (std::size_t word = 0; word < words_; ++word)
        if (row[word] != 0) pieces.push_back({row[word], word});
}

}  // namespace tilewave
