#pragma once

#include "editor/play/client/seat_model.h"

namespace hexmarch::play {

/// The columns of the court. One that the rules have nothing for is empty.
class CourtModel : public hexmarch::play::SeatModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing throne READ throne NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing troubles READ troubles NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing civics READ civics NOTIFY changed)
    Q_PROPERTY(hexmarch::play::Listing patronage READ patronage NOTIFY changed)

public:
    /// The ruler, the heir and the interest groups.
    Listing throne() const;
    /// The restless cities and the decrees.
    Listing troubles() const;
    Listing civics() const;
    /// The great people and the state religion.
    Listing patronage() const;

private:
    void addPerson(Faces& faces, const Person& person, const QString& office) const;
    void addRestlessCities(Faces& faces) const;
    void addDecrees(Faces& faces) const;
    void addGreatPeople(Faces& faces) const;
    void addReligions(Faces& faces) const;
    Face civicFace(CivicId id) const;
};

}  // namespace hexmarch::play
