#include "model/Dependencies.h"
#include "support/Suite.h"

namespace deck::test {

class DependenciesTest : public QObject {
    Q_OBJECT

    static Job waitingJob(const QString& id, const QString& dependency)
    {
        return {.id = {id}, .state = JobState::Pending, .spec = JobSpec{.dependency = dependency}};
    }

private Q_SLOTS:
    void readsEachSchedulersIds()
    {
        const QMap<QString, QString> expected{{"afterok:12_*(unfulfilled)?after:13_2+10:14", "12 13_2 14"},
                                              {"afterok:42[1].head-01@10.0.0.1,afterokarray:1[].head", "42[1] 1[]"},
                                              {"on:2,beforeok:9.head:10.head,afterany:3.head", "3"},
                                              {"12, 13", "12 13"},
                                              {"afterok:12(fulfilled),afterok:Moab.4", "Moab.4"},
                                              {"singleton", ""}};
        for (const auto& [dependency, ids] : expected.asKeyValueRange()) {
            QStringList found;
            for (const JobId& id : prerequisitesIn(dependency))
                found << id.text;
            QCOMPARE(found.join(' '), ids);
        }
    }

    void followsAChainOnce()
    {
        const Job task{.id = {"1_3"}, .array = JobId{"1"}, .state = JobState::Running};
        const QList<Job> all{task, waitingJob("2", "afterok:1_*,afterok:4"), waitingJob("3", "afterok:1_5"),
                             waitingJob("4", "afterany:2"), waitingJob("5", "afterok:11")};
        QCOMPARE(idsOfJobs(dependentsOf({task}, all)).join(' '), "2 4");
    }
};

DECK_SUITE(DependenciesTest);

} // namespace deck::test

#include "DependenciesTest.moc"
