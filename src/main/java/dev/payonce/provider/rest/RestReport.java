package dev.payonce.provider.rest;

import static dev.payonce.provider.rest.ReportMapping.NONE;

import dev.payonce.money.Money;
import dev.payonce.provider.spi.ProviderContext;
import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportFormat;
import dev.payonce.provider.spi.ReportHeader;
import dev.payonce.provider.spi.ReportLine;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.provider.spi.ReportRow.Ids;
import dev.payonce.provider.spi.ReportRow.Settled;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The protocol's report, or an acquirer's own that the settings map to it. */
final class RestReport implements ReportFormat {

    private final ReportMapping mapping;
    private final ReportMapping.Columns columns;
    private final RowTypes types;
    private final @Nullable Currency onlyCurrency;

    RestReport(ReportMapping mapping, ProviderContext context) {
        this.mapping = mapping;
        this.columns = mapping.columns();
        this.types = new RowTypes(mapping.types(), context);
        this.onlyCurrency = mapping.currency() == null
                ? null
                : Money.currencyOf(mapping.currency())
                        .orElseThrow(() -> context.invalid("reports.currency", "must be a code such as EUR"));
        if ((mapping.account() == null) != columns.account().equals(NONE)) {
            throw context.invalid("reports.account", "and reports.columns.account must be set together");
        }
        if (columns.net().equals(NONE) && !columns.settlementCurrency().equals(NONE)) {
            throw context.invalid("reports.columns.net", "is required with a settlement-currency");
        }
    }

    @Override
    public String name() {
        return "Settlement report (" + String.join(", ", needed()) + ")";
    }

    @Override
    public boolean recognizes(ReportHeader header) {
        return needed().stream().filter(header::has).count() >= 3;
    }

    @Override
    public void check(ReportHeader header) {
        if (!header.has(columns.reference()) && !header.has(columns.providerId())) {
            throw new ReportException("No column identifies a payment. Add '" + columns.reference() + "' or '"
                    + columns.providerId() + "', or name the file's own in the provider's reports.columns.");
        }
        for (String column : needed()) {
            if (!header.has(column)) {
                throw new ReportException("The file has no column '" + column
                        + "'. Add it, or name the file's own in the provider's reports.columns.");
            }
        }
    }

    private List<String> needed() {
        var needed = new ArrayList<>(List.of(columns.id(), columns.date(), columns.type(), columns.amount()));
        needed.add(onlyCurrency == null ? columns.currency() : NONE);
        needed.addAll(columns.fee());
        needed.add(columns.payout().equals("payout") ? NONE : columns.payout()); // not every provider names payouts
        needed.addAll(List.of(columns.debit(), columns.net(), columns.settlementCurrency(), columns.account()));
        needed.removeIf(NONE::equals);
        return needed;
    }

    @Override
    public ReportRow read(ReportLine line) {
        checkAccount(line);
        ReportRow.Type named = types.read(line, columns.type());
        var ids = new Ids(line.id(columns.reference()), line.id(columns.providerId()));
        String payout = line.id(columns.payout());
        ReportRow.Type type = named;
        Money gross = null;
        Settled settled = null;
        if (named != ReportRow.Type.NOTICE) {
            Currency currency = onlyCurrency != null && line.isEmpty(columns.currency())
                    ? onlyCurrency
                    : line.currency(columns.currency());
            BigDecimal amount = amount(line, named, currency);
            type = RowTypes.directed(named, amount);
            gross = type.isOfPayment() ? line.money(columns.amount(), amount, currency) : null;
            settled = settled(line, type, amount, currency);
        }
        if (type == ReportRow.Type.PAYOUT && payout == null) {
            payout = ids.providerId();
        }
        String id = columns.id().equals(NONE) ? identity(line, type, ids, gross, settled) : ownId(line);
        return new ReportRow(
                line.number(), id, line.time(columns.date(), null), type, ids, Ids.NONE, gross, settled, payout, false);
    }

    private void checkAccount(ReportLine line) {
        String account = mapping.account();
        if (account != null && !line.keyword(columns.account()).equals(ReportLine.keywordOf(account))) {
            throw ReportException.otherAccount(String.valueOf(line.id(columns.account())), account);
        }
    }

    /** A number is the same without its leading zeros, which spreadsheets drop. */
    private String ownId(ReportLine line) {
        String id = line.id(columns.id());
        if (id == null) {
            throw line.invalid(columns.id(), "is empty. Give each row an id of its own");
        }
        return id.startsWith("0") ? id.replaceFirst("^0+(?=\\d+$)", "") : id;
    }

    /** Not the payout, which an acquirer may fill in later, nor the time of day, which spreadsheets cut. */
    private String identity(
            ReportLine line, ReportRow.Type type, Ids ids, @Nullable Money gross, @Nullable Settled settled) {
        return line.identity(
                line.day(columns.date()),
                type,
                ids.reference(),
                ids.providerId(),
                gross == null ? null : gross.minor(),
                settled == null ? null : settled.currency(),
                settled == null ? null : settled.net());
    }

    private BigDecimal amount(ReportLine line, ReportRow.Type type, Currency currency) {
        if (type != ReportRow.Type.FEE && line.isEmpty(columns.amount()) && line.isEmpty(columns.debit())) {
            throw line.invalid(columns.amount(), "is empty. Fill it in, or remove the line");
        }
        BigDecimal amount = major(line, columns.amount(), currency)
                .subtract(major(line, columns.debit(), currency).abs());
        return mapping.unsigned() ? RowTypes.signed(type, amount) : amount;
    }

    private Settled settled(ReportLine line, ReportRow.Type type, BigDecimal amount, Currency paid) {
        Currency currency =
                line.isEmpty(columns.settlementCurrency()) ? paid : line.currency(columns.settlementCurrency());
        BigDecimal fee = BigDecimal.ZERO;
        for (String column : columns.fee()) {
            fee = fee.add(major(line, column, currency));
        }
        fee = mapping.negativeFees() ? fee.negate() : fee;
        if (line.isEmpty(columns.net()) && currency.equals(paid)) {
            return Settled.of(type, currency, fee, amount.subtract(fee));
        }
        if (line.isEmpty(columns.net())) {
            throw line.invalid(columns.net(), "is empty on a converted row. Fill it in");
        }
        BigDecimal net = major(line, columns.net(), currency);
        return Settled.of(type, currency, fee, mapping.unsigned() ? RowTypes.signed(type, net) : net);
    }

    private BigDecimal major(ReportLine line, String column, Currency currency) {
        BigDecimal written = line.amount(column, currency);
        return mapping.minorUnits() ? written.movePointLeft(currency.getDefaultFractionDigits()) : written;
    }
}
