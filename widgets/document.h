// What the user has asked for: a source, changes to its rules, and settings. Every change goes
// through here, and the request is always within the size limits.
#pragma once

#include <QObject>

#include "core/io/sources/source.h"
#include "core/rules/rule_edits.h"

namespace tilewave {

class Document : public QObject {
    Q_OBJECT

public:
    /// Starts on the island.
    explicit Document(QObject* parent = nullptr);

    const Source& source() const { return source_; }
    const RuleEdits& ruleEdits() const { return ruleEdits_; }
    const Settings& settings() const { return settings_; }

    /// The source's model with the edits applied.
    const Model& model() const { return model_; }

    /// The source's name without its folder.
    QString title() const;

    /// Another source brings its own default settings, all but the seed. The same one read in
    /// another way keeps them. Either way the rule edits are dropped.
    void setSource(Source source);

    void setRuleEdits(RuleEdits edits);
    void setSettings(const Settings& settings);

signals:
    void sourceChanged();
    void rulesChanged();
    void settingsChanged();

    /// Follows each of the above: the map has to be made again.
    void requestChanged();

    /// A change was not made, for this reason.
    void refused(const QString& reason);

private:
    bool fits(const Model& model, Extent size);

    Source source_;
    RuleEdits ruleEdits_;
    Model model_;
    Settings settings_;
};

}  // namespace tilewave
