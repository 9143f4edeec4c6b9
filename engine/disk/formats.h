#pragma once

#include "engine/disk/sealed.h"

// Raise a version with any change to what its files hold, and follow docs/formats.md.
namespace sang {

/// Of the folder's layout, its revision, and the store's keys and values.
inline constexpr std::uint32_t kDatabaseVersion = 1;

/// Snapshots of any other version are rebuilt, so this one may be raised freely.
inline constexpr Format kSnapshotFormat{"sangsnap", 1, "snapshot", ""};

inline constexpr Format kModelFormat{"sangmodl", 1, "model",
                                     "Give a file that `sang export --model FILE` wrote."};
inline constexpr Format kVectorizerFormat{"sangvect", 1, "vectorizer", "Fit it again."};
inline constexpr Format kTrainOptionsFormat{"sangopts", 1, "file of options",
                                            "Run `sang train` with the options that you want."};
inline constexpr Format kClustersFormat{"sangclus", 1, "file of clusters",
                                        "Run `sang cluster` again."};

}  // namespace sang
