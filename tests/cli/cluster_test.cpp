// The scripts for several machines, against stand-ins for ssh and sbatch that run the work here.

#include <QDir>
#include <QProcess>

#include "tests/cli/program.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Like a remote shell, it starts in another folder with next to no environment.
constexpr auto mock_ssh = R"(#!/bin/sh
while [ "$1" != -- ]; do shift; done
shift
echo called >>"$HOME/ssh.log"
cd /
exec env -i PATH=/usr/bin:/bin HOME="$HOME" SHELL=/bin/sh /bin/sh -c "$*"
)";

/// It notes its arguments, and runs the job at once as --export=NONE and --chdir=/ would have it.
constexpr auto mock_sbatch = R"(#!/bin/sh
echo "$*" >>"$HOME/sbatch.log"
cat >"$HOME/job"
tasks=none
while [ $# -gt 0 ]; do
    case $1 in
    --array=*) tasks=${1#*=} ;;
    -a | --array) tasks=$2 ;;
    --output=*) log=${1#*=} ;;
    esac
    shift
done
tasks=${tasks%\%*}
[ "$tasks" = none ] || tasks=$(seq "${tasks%-*}" "${tasks#*-}")
cd /
for task in $tasks; do
    name=$(printf %s "$log" | sed "s/%%/\x01/g; s/%a/$task/g; s/%./?/g; s/\x01/%/g")
    env -i PATH=/usr/bin:/bin SLURM_ARRAY_TASK_ID="$task" /bin/sh "$HOME/job" >"$name" 2>&1
done
echo "41;cluster"
)";

const QString odd_name = "it's {} {.} {=1=} $far %j; 用户";

/// A working folder with an oddly named experiment in it, and what one plain batch makes of that.
struct Cluster : Scratch {
    Cluster() {
        QDir(path()).mkdir("bin");
        for (const auto& [name, text] :
             {std::pair("bin/ssh", mock_ssh), {"bin/sbatch", mock_sbatch}})
            QFile::setPermissions(write(name, text), QFile::ReadOwner | QFile::ExeOwner);
        const QString file = write(
            odd_name + ".json",
            R"({"world": {"size": "24x16", "players": 2}, "turns": 3, "seeds": {"from": 1, "to": 4}})");
        cli({"batch", file, "-o", filePath("plain")});
    }

    /// Runs a script on three shards, with relative paths. Gives what went wrong, or nothing.
    QString run(const QString& script, const QStringList& options) const {
        QProcess process;
        QProcessEnvironment environment;
        environment.insert("PATH", filePath("bin") + ':' + QCoreApplication::applicationDirPath() +
                                       ':' + qEnvironmentVariable("PATH"));
        environment.insert("HOME", path());
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path());
        process.start(QDir::current().filePath("docs/examples/" + script),
                      QStringList{odd_name + ".json", odd_name, "3"} + options);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        const QString games = filePath(odd_name + "/games.csv");
        if (process.exitCode() != 0 || !QFile::exists(games))
            return "failed: " + process.readAllStandardError();
        return content_of(games) == content_of(filePath("plain/games.csv")) ? "" : "other games";
    }
};

class ClusterTest : public QObject {
    Q_OBJECT

private slots:
    void parallel_takes_relative_paths_with_braces_here_and_on_another_host() {
        QCOMPARE(Cluster().run("parallel.sh", {}), "");
        const Cluster cluster;
        QCOMPARE(
            cluster.run("parallel.sh", {"--ssh", cluster.filePath("bin/ssh"), "-S", "2/stand-in"}),
            "");
        QVERIFY(content_of(cluster.filePath("ssh.log")).count("called") >= 3);
    }

    void slurm_jobs_need_no_environment_and_the_merge_is_one_small_job() {
        for (const QStringList& sizes : std::vector<QStringList>{
                 {"--array=1-3%2", "--cpus-per-task=16", "--dependency=afterok:7"},
                 {"--array", "1-3", "--cpus-per-task", "16", "--exclusive"},
                 {"-a", "1-3", "-c16", "-N", "1"}}) {
            const Cluster cluster;
            const QStringList shared{"--export=NONE", "-p", "short", "--account=a b", "--time=60"};
            QCOMPARE(cluster.run("slurm.sh", sizes + shared), "");
            const QStringList calls =
                QString(content_of(cluster.filePath("sbatch.log"))).split('\n');
            QVERIFY(calls[0].endsWith((sizes + shared).join(' ')));
            QVERIFY(calls[1].startsWith(
                "--job-name=hexmarch-merge --dependency=afterany:41 --output="));
            QVERIFY(calls[1].endsWith("/merge.log " + shared.join(' ')));
            QVERIFY(
                content_of(cluster.filePath(odd_name + "/logs/2.log")).contains("1 game played"));
        }
    }
};

}  // namespace

HEXMARCH_SUITE(ClusterTest);
#include "cluster_test.moc"
