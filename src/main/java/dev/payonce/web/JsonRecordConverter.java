package dev.payonce.web;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;

/** Reads and writes the records of Payonce's controllers. Every record that it reads is validated, with or without {@code @Valid}. */
final class JsonRecordConverter implements HttpMessageConverter<Object> {

    private final RequestBinder binder;

    JsonRecordConverter(RequestBinder binder) {
        this.binder = binder;
    }

    /** No page on another site can send this type, which keeps such pages from using a browser's operator login. */
    static boolean isJson(@Nullable String contentType) {
        return contentType != null
                && contentType.split(";", 2)[0].strip().equalsIgnoreCase(MediaType.APPLICATION_JSON_VALUE);
    }

    static Problem notJson() {
        return new Problem(
                HttpStatus.UNSUPPORTED_MEDIA_TYPE, "unsupported_media_type", "Send Content-Type: application/json.");
    }

    @Override
    public List<MediaType> getSupportedMediaTypes() {
        return List.of(MediaType.APPLICATION_JSON);
    }

    /** Of any media type, so that no laxer converter gets a turn. */
    @Override
    public boolean canRead(Class<?> type, @Nullable MediaType mediaType) {
        return isOurs(type);
    }

    @Override
    public boolean canWrite(Class<?> type, @Nullable MediaType mediaType) {
        return isOurs(type) && (mediaType == null || mediaType.isCompatibleWith(MediaType.APPLICATION_JSON));
    }

    /** The bytes tell their own encoding. Clients' {@code charset} parameters are often wrong. */
    @Override
    public Object read(Class<?> type, HttpInputMessage request) throws IOException {
        if (!isJson(request.getHeaders().getFirst("Content-Type"))) {
            throw notJson();
        }
        return binder.bind(request.getBody(), type);
    }

    /** With its length, an answer leaves in one packet. */
    @Override
    public void write(Object record, @Nullable MediaType mediaType, HttpOutputMessage response) throws IOException {
        byte[] json = ApiJson.MAPPER.writeValueAsBytes(record);
        response.getHeaders().setContentType(MediaType.APPLICATION_JSON);
        response.getHeaders().setContentLength(json.length);
        response.getBody().write(json);
    }

    private static boolean isOurs(Class<?> type) {
        return type.getSuperclass() == Record.class && type.getName().startsWith("dev.payonce.");
    }
}
