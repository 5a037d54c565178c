#pragma once

#include <map>
#include <memory>
#include <span>

#include <QAbstractListModel>
#include <QRect>

#include "editor/map/geometry.h"
#include "editor/map/landscape.h"

namespace hexmarch::scene {

/// The meshes of one square block of tiles.
class Chunk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene builds its chunks.")
    Q_PROPERTY(hexmarch::scene::PackedMesh* ground READ ground CONSTANT)
    Q_PROPERTY(hexmarch::scene::PackedMesh* roughGround READ roughGround CONSTANT)
    Q_PROPERTY(hexmarch::scene::PackedMesh* decals READ decals CONSTANT)
    Q_PROPERTY(hexmarch::scene::PackedMesh* props READ props CONSTANT)
    Q_PROPERTY(hexmarch::scene::PackedMesh* borders READ borders CONSTANT)

public:
    /// `tiles` are columns and rows.
    void build(const Landscape& land, QRect tiles, Detail detail);
    qsizetype bytes() const;

    PackedMesh* ground() { return &ground_; }
    PackedMesh* roughGround() { return &rough_ground_; }
    PackedMesh* decals() { return &decals_; }
    PackedMesh* props() { return &props_; }
    PackedMesh* borders() { return &borders_; }

private:
    PackedMesh ground_;
    PackedMesh rough_ground_;
    PackedMesh decals_;
    PackedMesh props_{PackedMesh::Fields::for_props};
    PackedMesh borders_;
};

/// The chunks in view, a row each, with the roles `chunk` and `shift` (how far east it is drawn on
/// a wrapped map). A chunk is built when it is first seen, and again when seen after a change.
class ChunkList : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    /// Marks the chunks that depend on these tiles' looks as needing a rebuild.
    void touch(const Grid& grid, std::span<const Tile> tiles);
    void clear();
    void show(const Landscape& land, const QRectF& footprint, Detail detail);

    /// How many times a chunk has been built.
    int builds() const { return builds_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    struct Key {
        Detail detail{};
        int column = 0;
        int row = 0;
        auto operator<=>(const Key&) const = default;
    };
    struct Kept {
        std::unique_ptr<Chunk> chunk = std::make_unique<Chunk>();
        bool stale = true;
        std::int64_t last_shown = 0;
    };
    struct Row {
        Chunk* chunk = nullptr;
        float shift = 0;
        auto operator<=>(const Row&) const = default;
    };

    Chunk* fresh(const Landscape& land, Key key);
    void setRows(std::vector<Row> rows);
    void forgetOldest();

    std::map<Key, Kept> kept_;
    std::vector<Row> rows_;
    std::int64_t showings_ = 0;
    int builds_ = 0;
};

}  // namespace hexmarch::scene
