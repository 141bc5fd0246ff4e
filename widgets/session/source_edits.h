// Gives the active layer other rules or other art. Files are read on the edit queue, so quick
// changes all take effect, in order, and on the layer that they were made to.
#pragma once

#include "widgets/session/edit_queue.h"

namespace tilewave {

/// Reads the new rules on a worker thread. It may throw InputError and Cancelled.
using RulesReader = std::function<Generator(const Project&, LayerId, Job&)>;

/// Queues withRules() for the source that `read` returns, with that generator's rule edits if it
/// has any. `then` is called once the edit is committed.
void takeRules(EditQueue& edits, const RulesReader& read, const std::function<void()>& then = {});
/// Loads the request, and gives its rules to the active layer.
void rereadSource(EditQueue& edits, const SourceRequest& request);
/// Applies `change` to the layer's source request, and reloads only the art. The rules and the map
/// stay.
void changeArt(EditQueue& edits, const QString& label,
               const std::function<void(SourceRequest&)>& change);

}  // namespace tilewave
