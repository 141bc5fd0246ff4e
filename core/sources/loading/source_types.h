// The table of source types. Loading, projects, file dialogs, --help and shell completion all read
// it, so a new type is one file with its loader and one row in source_types.cpp.
#pragma once

#include "core/sources/source.h"

namespace tilewave {

struct SourceType {
    QString id;              // stored in projects as the source's "kind", so it never changes
    QString title{};         // plural, for file dialogs
    QStringList suffixes{};  // of its files; "png" stands for every picture format that Qt reads
    QString usage{};         // how --help shows the argument; by default as NAME.suffix
    QString help{};          // empty if the command line cannot name such a source
    /// Throws InputError and Cancelled.
    Source (*load)(const SourceRequest&, Job&) = nullptr;
    /// Whether the request is of this type. If null, the location's suffix decides.
    bool (*recognises)(const SourceRequest&) = nullptr;
    SourceKind kind = SourceKind::Other;

    /// "*.tmx", "*.tmj" and so on.
    QStringList patterns() const;
};

/// In the order in which they are tried, with their text in the current language.
std::vector<SourceType> sourceTypes();

/// The first type that recognises the request. Throws InputError if none does.
SourceType sourceTypeOf(const SourceRequest& request);

/// The file patterns of all the types, each listed once.
QStringList sourcePatterns();

}  // namespace tilewave
