<root>
<first_id>msg_68d669be80d08196a133aef64b6f767f05b2d33fc583cfec</first_id>
<data>
<role>user</role>
<id>msg_68d669be80d08196a133aef64b6f767f05b2d33fc583cfec</id>
<type>message</type>
<content>
<text>Define and explain the concept of catastrophic forgetting?</text>
<type>input_text</type>
</content>
<status>completed</status>
</data>
<data>
<role>assistant</role>
<id>msg_68d14ea587588196b23d4e6874d5834105b2d33fc583cfec</id>
<type>message</type>
<content>
<annotations/>
<text>A model that learns a second task may **lose** the first.
### For instance
A sorter of birds, taught boats, then</text>
<type>output_text</type>
</content>
<status>incomplete</status>
</data>
<data>
<role>user</role>
<id>msg_68d14ea51c748196b42c0e74f88e29eb05b2d33fc583cfec</id>
<type>message</type>
<content>
<text>Define and explain the concept of catastrophic forgetting?</text>
<type>input_text</type>
</content>
<status>completed</status>
</data>
<last_id>msg_68d14ea51c748196b42c0e74f88e29eb05b2d33fc583cfec</last_id>
<has_more>false</has_more>
<object>list</object>
</root>
