package weft.claims.file;

import java.lang.reflect.Member;
import java.util.List;
import weft.claims.Family;
import weft.design.IdleKeys;
import weft.design.KeyedDesign;
import weft.design.Settings;
import weft.files.Value;

/** The designs that overrides make of a design file. */
record FileFamily(Settings settings) implements Family {
    @Override
    public Family with(List<Value> overrides) {
        return new FileFamily(settings.with(overrides));
    }

    @Override
    public Member member() {
        KeyedDesign keyed = KeyedDesign.of(settings);
        return new Member(keyed.design(), keyed.keys(), IdleKeys.of(keyed, false));
    }
}
