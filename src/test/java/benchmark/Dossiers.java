package benchmark;

import benchmark.Sale.Candidate;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** All that is known of the sales that differ. The providers' books are only in memory, so they are written out for each. */
record Dossiers(Path folder, Journal journal, JdbcClient database) {

    private static final int MOST_WITH_ROWS = 500;

    void write(String name, List<String> strays, Map<Sale, List<String>> differences) throws IOException {
        Map<String, List<String>> calls = journal.linesOf(differences.keySet().stream()
                .flatMap(sale -> sale.candidates.stream().map(Candidate::token))
                .collect(Collectors.toSet()));
        try (var out = new PrintWriter(Files.newBufferedWriter(folder.resolve(name)))) {
            section(out, "Of no order", strays);
            int written = 0;
            for (Map.Entry<Sale, List<String>> entry : differences.entrySet()) {
                Sale sale = entry.getKey();
                section(out, "\n=== order-" + sale.number, entry.getValue());
                section(out, "The shop's requests", sale.made());
                for (Candidate candidate : sale.candidates) {
                    String token = candidate.token();
                    section(
                            out,
                            "Books of " + candidate.provider().name() + " for " + token,
                            candidate.provider().entries(token));
                    section(out, "Its calls and webhooks", calls.getOrDefault(token, List.of()));
                }
                if (written++ < MOST_WITH_ROWS) {
                    section(out, "Rows and timelines", rows(sale));
                }
            }
        }
    }

    private List<String> rows(Sale sale) {
        return database.sql("""
                with payment as (select * from operation where order_id = ? and kind = 'CHARGE'),
                     rows as (select * from payment union all select o.* from payment p join operation o on o.payment_id = p.id)
                select line from (
                    select seq, 0 as id, json_strip_nulls(row_to_json(r))::text as line from rows r
                    union all
                    select r.seq, t.id, concat_ws(' ', ' ', t.at at time zone 'UTC', t.entry, t.webhook_body)
                    from rows r join timeline t on t.operation_seq = r.seq) lines
                order by seq, id""")
                .param("order-" + sale.number)
                .query(String.class)
                .list();
    }

    private static void section(PrintWriter out, String heading, List<?> lines) {
        if (!lines.isEmpty()) {
            out.println(heading);
            lines.forEach(line -> out.println("  " + line.toString().replaceAll("\\s*\n\\s*", " ")));
        }
    }
}
