#--set list.b.at=[1, {deep: "2"}]
base: &base {size: [1, 2.5e-1], on: yes, text: "a \"b\"\n"}
list:
  - {name: a, <<: *base}
  - name: b
    <<: [*base, {more: ~}]
    words: |
      two
      lines
