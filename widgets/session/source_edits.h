// Gives the active layer other rules or other art. Files are read on the edit queue, so quick
// changes all take effect, in order, and on the layer that they were made to.
#pragma once

#include "widgets/session/edit_queue.h"

namespace tilewave {

/// Gives the rules, on a worker. It may throw InputError and Cancelled.
using RulesReader = std::function<Generator(const Project&, LayerId, Job&)>;

/// As withRules(), with the source of the generator that is read, and its rule edits if it has any.
void takeRules(EditQueue& edits, const RulesReader& read, const std::function<void()>& then = {});
/// Reads the layer's source in another way, or another source.
void rereadSource(EditQueue& edits, const SourceRequest& request);
/// Keeps the rules and the map, and takes only the art of what the changed request reads.
void changeArt(EditQueue& edits, const QString& label,
               const std::function<void(SourceRequest&)>& change);

}  // namespace tilewave
