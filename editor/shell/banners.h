#pragma once

// Strips above the map that guard the user's work. Each is hidden while it has nothing to say, and
// none stands in the way as a dialog would.

class QWidget;

namespace hexmarch {

class Files;
class Workspace;

/// Keeps the journal of this window, and offers the work that a crash left behind.
QWidget* makeRecoveryBanner(Workspace& workspace, Files& files);

/// Tells when another program changes or removes the scenario's file.
QWidget* makeDiskBanner(Workspace& workspace, Files& files);

}  // namespace hexmarch
