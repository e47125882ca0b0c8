package dev.payonce.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.SSLSocket;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.SslStoreBundle;
import org.springframework.boot.ssl.pem.PemSslStoreBundle;
import org.springframework.boot.ssl.pem.PemSslStoreDetails;

/** A self-signed certificate for 127.0.0.1 and its key, both in PEM. It is its own private CA. */
public record Certificate(String pem, String keyPem) {

    public static final Certificate PROVIDER = make("provider");
    public static final Certificate SHOP = make("shop");

    /** Shows this certificate and trusts only the other. */
    public SslBundle trusting(Certificate other) {
        return SslBundle.of(new PemSslStoreBundle(
                PemSslStoreDetails.forCertificate(pem).withPrivateKey(keyPem),
                PemSslStoreDetails.forCertificate(other.pem)));
    }

    /** Shows no certificate and trusts only this one. */
    public SslBundle trustedAnonymously() {
        SslStoreBundle stores = new PemSslStoreBundle(null, PemSslStoreDetails.forCertificate(pem));
        return SslBundle.of(stores);
    }

    /** A server that shows this certificate, and handles only connections that show the client's. */
    public RawServer serverFor(Certificate client, RawServer.Handler handler) {
        var sockets = trusting(client).createSslContext().getSocketFactory();
        return new RawServer(plain -> {
            var socket = (SSLSocket) sockets.createSocket(plain, null, false);
            socket.setNeedClientAuth(true);
            socket.startHandshake();
            handler.handle(socket);
        });
    }

    private static Certificate make(String name) {
        try {
            Path file = Files.createTempDirectory("certificate").resolve("store.p12");
            var command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                    "-keystore",
                    file.toString()));
            command.addAll(List.of(
                    ("-genkeypair -keyalg EC -storepass secret -alias key -ext san=ip:127.0.0.1 -dname CN=" + name)
                            .split(" ")));
            assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
            char[] password = "secret".toCharArray();
            KeyStore store = KeyStore.getInstance(file.toFile(), password);
            Files.delete(file);
            Files.delete(file.getParent());
            return new Certificate(
                    pem("CERTIFICATE", store.getCertificate("key").getEncoded()),
                    pem("PRIVATE KEY", store.getKey("key", password).getEncoded()));
        } catch (IOException | GeneralSecurityException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String pem(String label, byte[] content) {
        return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
                .formatted(label, Base64.getMimeEncoder().encodeToString(content));
    }
}
