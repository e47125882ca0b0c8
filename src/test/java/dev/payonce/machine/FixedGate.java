package dev.payonce.machine;

import java.util.Map;

/** Gives each provider's answer, and admits to any other. */
record FixedGate(Map<String, Admission> answers) implements Gate {

    @Override
    public Admission admit(String provider, Lane lane) {
        Admission answer = admitIfHealthy(provider, lane);
        return answer == Admission.AVOID || answer == Admission.AVOID_MOST ? Admission.ADMITTED : answer;
    }

    @Override
    public Admission admitIfHealthy(String provider, Lane lane) {
        return answers.getOrDefault(provider, Admission.ADMITTED);
    }
}
