#pragma once

#include "core/text/encyclopedia.h"
#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// The encyclopedia of the game's rules.
class HelpModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Field query READ query NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing contents READ contents NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Face article READ article NOTIFY changed)

public:
    Field query();
    /// The sections with the articles of the open one or, given a query, the best matches.
    Listing contents();
    /// Its detail is HTML.
    Face article() const;
    /// Takes an article's key, or a link to it.
    Q_INVOKABLE void open(const QString& link);

private:
    void attach() override;
    void find(const QString& query);

    std::vector<Article> articles_;
    const Article* open_ = nullptr;
    QString query_;
};

}  // namespace hexmarch::play
