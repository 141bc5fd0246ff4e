#include "widgets/document.h"

#include <QFileInfo>

#include "core/io/input_error.h"
#include "core/io/size_limits.h"
#include "core/io/sources/built_in_sources.h"

namespace tilewave {

Document::Document(QObject* parent)
    : QObject(parent),
      source_(loadBuiltIn(builtInNames().front())),
      model_(source_.model),
      settings_(source_.defaults) {}

QString Document::title() const {
    return QFileInfo(source_.request.location).fileName();
}

void Document::setSource(Source source) {
    Settings settings = settings_;
    if (source.request.location != source_.request.location) {
        settings = source.defaults;
        settings.seed = settings_.seed;
    }
    if (fits(source.model, settings.size)) {
        source_ = std::move(source);
        ruleEdits_ = {};
        model_ = source_.model;
        settings_ = settings;
        emit sourceChanged();
        emit settingsChanged();
        emit requestChanged();
    }
}

void Document::setRuleEdits(RuleEdits edits) {
    if (edits == ruleEdits_) return;
    ruleEdits_ = std::move(edits);
    model_ = edited(source_.model, ruleEdits_);
    emit rulesChanged();
    emit requestChanged();
}

void Document::setSettings(const Settings& settings) {
    if (settings == settings_ || !fits(model_, settings.size)) return;
    settings_ = settings;
    emit settingsChanged();
    emit requestChanged();
}

bool Document::fits(const Model& model, Extent size) {
    try {
        requireSolvableSize(model, size, tr("Size %1 x %2").arg(size.width).arg(size.height));
        return true;
    } catch (const InputError& error) {
        emit refused(error.message());
        return false;
    }
}

}  // namespace tilewave
