#include "history/Annotations.h"

#include "history/Database.h"

namespace deck {

Result<Annotations> AnnotationStore::all(ClusterId cluster) const
{
    return m_database.read([&](Sql& sql) {
        Annotations found;
        for (QSqlQuery row =
                 sql.run("SELECT kind, name, text FROM annotations WHERE cluster = ?", {qToUnderlying(cluster)});
             row.next();) {
            if (const std::optional<Annotation> kind = annotationKeys.find(row.value(0).toString()))
                found[*kind][row.value(1).toString()] = row.value(2).toString();
        }
        return found;
    });
}

Result<> AnnotationStore::set(ClusterId cluster, Annotation kind, const QString& name, const QString& text)
{
    if (name.trimmed().isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("A name is required."));
    const QVariantList key{qToUnderlying(cluster), annotationKeys[kind], name};
    return m_database.write([&](Sql& sql) {
        if (text.isEmpty())
            sql.run("DELETE FROM annotations WHERE cluster = ? AND kind = ? AND name = ?", key);
        else
            sql.run("REPLACE INTO annotations (cluster, kind, name, text) VALUES (?, ?, ?, ?)",
                    key + QVariantList{text});
    });
}

} // namespace deck
