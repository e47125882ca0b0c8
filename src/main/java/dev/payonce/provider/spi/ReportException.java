package dev.payonce.provider.spi;

/** A report that cannot be read. The message goes to the operator, and says where the fault is and what to do. */
public final class ReportException extends RuntimeException {

    private final boolean otherAccount;

    public ReportException(String message) {
        this(message, false);
    }

    private ReportException(String message, boolean otherAccount) {
        super(message, null, false, false);
        this.otherAccount = otherAccount;
    }

    /** A company's file can hold several accounts, so this line is left out. The file is refused only if all are. */
    public static ReportException otherAccount(String found, String configured) {
        return new ReportException(
                "The file is of the account '" + found + "', but this provider's is '" + configured
                        + "'. Upload it to the provider that has that account.",
                true);
    }

    public boolean isOtherAccount() {
        return otherAccount;
    }
}
