#include "backends/slurm/limits/AccountingTuning.h"

#include "backends/slurm/limits/LimitAdmission.h"
#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

class AccountingTuning : public Tuning {
public:
    AccountingTuning(LimitState state, LimitAdmission admission)
        : m_state(std::move(state)), m_admission(std::move(admission))
    {
    }

    QStringList targets() const override
    {
        QStringList names = m_state.table.own.keys();
        std::stable_partition(names.begin(), names.end(), [](const QString& name) { return name.startsWith("qos="); });
        return names;
    }

    Result<QList<TunableField>> fields(const QString& target) const override
    {
        // The keys that most sites use come first in the table.
        constexpr qsizetype usualKeys = 10;
        DECK_LET(owner, ownerNamed(target));
        const QList<LimitKey> usual = limitKeys().first(usualKeys);
        QList<TunableField> shown;
        for (const QString& attribute : otherFields(target)) {
            const LimitKey key = keyOfAttribute(attribute);
            const std::optional<LimitOwner> source = m_state.table.sourceOf(owner, attribute);
            const bool isUsual = std::ranges::count(usual, key.name, &LimitKey::name) > 0 &&
                                 (!attribute.contains(' ') || attribute.endsWith(" cpu"));
            if (!source && !isUsual)
                continue;
            const std::optional<double> use = useOfLimit(m_state.associations, owner, attribute);
            shown.append({.name = attribute,
                          .value = m_state.table.own[owner.target()].value(attribute),
                          .help = key.help,
                          .inForce = m_state.table.valueInForce(owner, attribute).value_or(QString()),
                          .source = source && source->target() != owner.target() ? source->title() : QString(),
                          .use = use ? QString::number(qRound64(*use)) : QString()});
        }
        return shown;
    }

    QStringList otherFields(const QString& target) const override
    {
        QStringList attributes;
        for (const LimitKey& key : limitKeys()) {
            if (!key.isOf(LimitOwner::named(target)))
                continue;
            const QStringList resources =
                key.type == LimitKey::Type::Resources ? m_state.resources : QStringList{QString()};
            for (const QString& resource : resources)
                attributes << (key.name + ' ' + resource).trimmed();
        }
        return attributes;
    }

    Result<Forecast> forecast(const QString& target, const QList<Edit>& edits) const override
    {
        DECK_LET(owner, ownerNamed(target));
        const LimitValues before = m_state.table.own[owner.target()];
        LimitValues after = before;
        for (const Edit& edit : edits)
            DECK_TRY(applyLimitEdit(after, owner, edit, m_state.resources));
        const auto valueIn = [](const LimitValues& values, const QString& attribute) {
            return values.contains(attribute) ? SettingValue(values[attribute]) : std::nullopt;
        };
        QList<Change> changes;
        for (const QString& attribute : sortedNaturally(before.keys() + without(after.keys(), before.keys()))) {
            if (valueIn(before, attribute) != valueIn(after, attribute))
                changes << Change{{kinds::limit, m_state.table.objectOf(owner), attribute},
                                  valueIn(before, attribute),
                                  valueIn(after, attribute)};
        }
        return compare(owner, changes);
    }

    Forecast forecastOf(const QList<Change>& changes) const override
    {
        return compare(LimitOwner::named(changes.first().setting.object), changes);
    }

    Result<Forecast> forecastAdding(const QString& target, const QString& parent) const override
    {
        static const QRegularExpression name(R"(\A\w[\w.@-]{0,63}\z)");
        const LimitOwner owner = LimitOwner::named(target);
        if (owner.isQos() || !owner.partition.isEmpty() ||
            !(owner.user.isEmpty() ? owner.account : owner.user).contains(name))
            return fail(ErrorKind::BadInput, Tr::tr("Name an account, or an account and a user."),
                        Tr::tr("Use letters, digits, dots, hyphens and underscores."));
        if (m_state.table.own.contains(owner.target()))
            return fail(ErrorKind::BadInput, Tr::tr("The accounting has %1 already.").arg(owner.title()));
        const QString parentOrRoot = parent.isEmpty() ? "root" : parent;
        DECK_LET(above, ownerNamed("account=" + (owner.user.isEmpty() ? parentOrRoot : owner.account)));
        Forecast result{
            .changes = {{{association, m_state.table.objectOf(owner)}, std::nullopt, above.account}},
            .summary =
                Tr::tr("The new association gets 1 share, and inherits the limits and QOS of %1.").arg(above.title())};
        if (owner.user.isEmpty())
            result.notes << Tr::tr(
                "An undo takes the account out of this cluster. Its name stays in sacctmgr's list of accounts.");
        return result;
    }

private:
    Result<LimitOwner> ownerNamed(const QString& target) const
    {
        const LimitOwner owner = LimitOwner::named(target);
        if (m_state.table.own.contains(owner.target()))
            return owner;
        QStringList known = m_state.table.own.keys().filter(owner.isQos() ? "qos=" : "account=");
        known.removeIf([&](const QString& name) {
            return owner.user.isEmpty() ? name.contains(" user=") : LimitOwner::named(name).user != owner.user;
        });
        return fail(ErrorKind::BadInput, Tr::tr("The accounting shows no %1 on this cluster.").arg(owner.title()),
                    known.isEmpty() ? QString() : Tr::tr("These exist: %1").arg(firstOf(known, 20).join(", ")));
    }

    Forecast compare(const LimitOwner& owner, const QList<Change>& changes) const
    {
        LimitTable table = m_state.table;
        for (const Change& change : changes) {
            if (change.after)
                table.own[owner.target()][change.setting.attribute] = *change.after;
            else
                table.own[owner.target()].remove(change.setting.attribute);
        }
        Forecast result{.changes = changes, .notes = notesOn(owner, changes, table)};
        m_admission.addTo(result, owner, table);
        if (!m_state.enforced.contains("limits"))
            result.warnings << Tr::tr(
                "No limit is enforced on this cluster, because AccountingStorageEnforce lacks “limits”.");
        if (!m_state.blindSpot.isEmpty())
            result.warnings << m_state.blindSpot;
        return result;
    }

    /// What else decides the limit in force.
    static QStringList notesOn(const LimitOwner& owner, const QList<Change>& changes, const LimitTable& table)
    {
        QStringList notes;
        for (const Change& change : changes) {
            const QString& attribute = change.setting.attribute;
            if (const std::optional<LimitOwner> source = table.sourceOf(owner, attribute); source && !change.after)
                notes << Tr::tr("%1 will be %2, inherited from %3.")
                             .arg(attribute, table.own[source->target()][attribute], source->title());
            if (owner.isQos())
                continue;
            QStringList overriding;
            for (const QString& qos : table.own.keys().filter("qos=")) {
                if (table.own[qos].contains(attribute) || table.own[qos].contains(attribute + "PU"))
                    overriding << qos.section('=', 1);
            }
            if (!overriding.isEmpty())
                notes << Tr::tr("These QOS have a limit of their own: %2. For their jobs, that limit overrides %1.")
                             .arg(attribute, overriding.join(", "));
        }
        if (owner.isQos() && !changes.isEmpty())
            notes << Tr::tr("A QOS is the same on all clusters that share this accounting database.");
        return notes;
    }

    LimitState m_state;
    LimitAdmission m_admission;
};

} // namespace

Result<std::shared_ptr<const Tuning>> readAccountingTuning(FactSet& facts)
{
    DECK_LET(state, readLimitState(facts));
    DECK_LET(admission, LimitAdmission::read(state, facts));
    return std::make_shared<const AccountingTuning>(state, admission);
}

} // namespace deck::slurm
