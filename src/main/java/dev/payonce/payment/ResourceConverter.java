package dev.payonce.payment;

import dev.payonce.operation.Resource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.stereotype.Component;

/** Writes a resource as events carry it, and with its length, so that the answer leaves in one packet and not in chunks. */
@Component
class ResourceConverter extends AbstractHttpMessageConverter<Resource> {

    ResourceConverter() {
        super(MediaType.APPLICATION_JSON);
    }

    @Override
    protected boolean supports(Class<?> type) {
        return Resource.class.isAssignableFrom(type);
    }

    @Override
    protected boolean canRead(@Nullable MediaType mediaType) {
        return false;
    }

    @Override
    protected Resource readInternal(Class<? extends Resource> type, HttpInputMessage in) {
        throw new UnsupportedOperationException("resources are only written");
    }

    @Override
    protected void writeInternal(Resource resource, HttpOutputMessage out) throws IOException {
        byte[] json = Resource.toJson(resource);
        out.getHeaders().setContentLength(json.length);
        out.getBody().write(json);
    }
}
